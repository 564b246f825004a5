"""An expedition's card, at each of its stages."""

from cogs import art, text
from cogs.battle.questions import address
from cogs.card import Card, Tone
from cogs.controls import Control, button
from cogs.expedition.fight_card import action_button, champion_lines, fight_parts, option_line, primer
from cogs.layout import Beside, Divider, Heading, Part, Portrait, Row, Small, Text
from cogs.rewards import next_steps, trophies
from engines.battle.expedition import (
    RANKS,
    Action,
    Calling,
    Enemy,
    Relic,
    Run,
    Stage,
    fight_view,
    glossary,
    view,
)
from engines.battle.expedition.enemies import NEXT_ELEMENT
from engines.battle.expedition.fight_view import Option
from engines.battle.monster import Element
from engines.battle.view import WHEEL, seed_rule
from engines.wording import join, msg
from services.expeditions import News, Outing, Scene
from services.rankings.boards import EXPEDITIONS, Game

_TONES = {Stage.WON: Tone.WON, Stage.LOST: Tone.LOST, Stage.FORFEITED: Tone.NEUTRAL}
_ROW_LENGTH = 3
_NAME_LENGTH = 14
_FEW_CALLINGS = 5
"""A player with more has played several runs, and their card has no room to teach."""


def expedition_card(scene: Scene, player: str) -> Card:
    if scene.run.outcome:
        return _card(scene, *_ending(scene, player))
    return _card(scene, *_situation(scene, player), *_controls(scene))


def pack_card(scene: Scene) -> Card:
    """What the champion carries, and the way out."""
    return _card(
        scene,
        Heading(msg("Your expedition")),
        Text(*view.pack(scene.run.fight), view.hardship(scene.run.route.rank)),
        Small(scene.small_print),
        # Back is where More was, so that a second tap only returns.
        Row(
            button(msg("Give up"), "expedition-forfeit", *address(scene)),
            button(msg("Rules"), "expedition-rules"),
            button(msg("Back"), "expedition-back", *address(scene), main=True),
        ),
    )


def rules_card() -> Card:
    return Card.of(Heading(msg("Expedition")), *map(Text, view.RULES), tone=Tone.PLAYING, private=True)


def _card(scene: Scene, *parts: Part | None) -> Card:
    # Everyone gets the same daily expedition, so nobody may watch.
    tone = _TONES.get(scene.run.stage, Tone.PLAYING)
    return Card.of(*parts, tone=tone, private=scene.outing is Outing.DAILY)


def _situation(scene: Scene, player: str) -> list[Part]:
    run = scene.run
    facts = (
        fight_view.turn_count(run.latest) if run.stage is Stage.FIGHT else None,
        msg("Rank {rank}", rank=run.route.rank) if run.stage is Stage.CALLING else None,
        text.name(text.shorten(player, _NAME_LENGTH)),
        None if scene.ranked else msg("Unranked"),
    )
    top = Text(text.bold(view.headline(run)), text.small(join(" · ", facts)), scene.note)
    if run.stage is Stage.CALLING:
        return [top, *_callings(scene)]
    if run.stage is Stage.FIGHT:
        # Nobody picked a daily run's calling and relic, so they are introduced here.
        dealt = Text() if run.presses else primer(run.latest)
        return [top, dealt, *fight_parts(run.latest, scene.report, scene.champion_name)]
    story = Text(scene.report and fight_view.narrate(run.latest, scene.report))
    champion = Text(*champion_lines(run.latest, scene.champion_name))
    if run.stage is Stage.RELIC:
        return [top, story, champion, *_prizes(run)]
    paths = view.options(run)
    moves = Small(glossary.explain_moves(*(path.enemy for path in paths if path.enemy)))
    return [top, story, champion, moves, *(part for path in paths for part in (Divider(), _path(path)))]


def _callings(scene: Scene) -> list[Part]:
    run = scene.run
    turns = " → ".join(art.emoji(element) for element in (*NEXT_ELEMENT, next(iter(NEXT_ELEMENT))))
    lines = (
        join(" ", [_portrait(calling, run.route.element), text.bold(calling.title), view.summary(calling)])
        for calling in run.callings
    )
    hardship, terms = Small(view.hardship(run.route.rank)), glossary.explain_effects(run.callings)
    if len(run.callings) > _FEW_CALLINGS:
        return [hardship, _boss(run.route.boss), Divider(), Small(terms), Text(*lines)]
    return [
        hardship,
        Small(WHEEL, msg("Each attack changes your element: {turns}", turns=turns)),
        _boss(run.route.boss),
        Small(glossary.explain_moves(run.route.boss)),
        Divider(),
        Small(join(" ", [view.SUMMARY_KEY, terms])),
        Text(*lines),
    ]


def _prizes(run: Run) -> list[Part]:
    is_first = len(run.paths) == 1
    # A daily run has no calling card, so its boss is new here.
    moves = glossary.explain_moves(run.route.boss) if is_first else None
    terms = join(" ", [view.RELIC_RULE if is_first else None, glossary.explain_effects(run.prizes)])
    return [_boss(run.route.boss), Small(moves), Divider(), Small(terms), Text(*map(_prize, run.prizes))]


def _portrait(calling: Calling, element: Element) -> str:
    return art.emoji(art.of_champion(calling.champion(element)))


def _boss(boss: Enemy) -> Text:
    who, pattern = _preview(boss)
    return Text(msg("Boss: {enemy}", enemy=who), pattern)


def _prize(relic: Relic) -> str:
    return join("\n", [join(" ", [relic.emoji, text.bold(relic.title)]), relic.text])


def _path(option: Option) -> Text:
    return Text(option_line(option), *(_preview(option.enemy) if option.enemy else ()))


def _preview(enemy: Enemy) -> tuple[str, str]:
    who, pattern = fight_view.preview(enemy)
    portrait, element = art.emoji(art.of_enemy(enemy.monster)), art.emoji(enemy.monster.element)
    return join(" ", [portrait, who, element]), text.small(pattern)


def _controls(scene: Scene) -> list[Row]:
    run, where = scene.run, address(scene)
    # The day's only ranked try is not offered a hint.
    hint = None if scene.outing is Outing.DAILY else button(msg("Hint"), "expedition-ask", *where)
    more = button(msg("More"), "expedition-pack", *where)
    if run.stage is Stage.FIGHT:
        attack, guard, heal, skill = (
            action_button(run.latest, action, *where, action.name, play="expedition", ask="expedition-risk")
            for action in Action
        )
        return [Row(attack, guard, skill), Row(heal, hint, more)]
    picks = [button(view.label(run, move), "expedition", *where, move.name, main=True) for move in run.moves]
    rows = [Row(*picks[start : start + _ROW_LENGTH]) for start in range(0, len(picks), _ROW_LENGTH)]
    can_ease = run.stage is Stage.CALLING and scene.ranked and run.route.rank > 1
    easier = button(msg("Easier"), "expedition-ease", *scene.ticket, run.route.rank - 1) if can_ease else None
    return [*rows, Row(easier, hint, more)]


def _ending(scene: Scene, player: str) -> list[Part]:
    run = scene.run
    result = (view.ending(run), view.trail(run.cleared), text.bold(view.score(run)))
    champion = run.fight and Portrait(art.of_champion(run.fight.champion), run.fight.kit.calling.title)
    story: list[Part] = [
        Heading(view.headline(run)),
        Text(scene.report and fight_view.narrate(run.latest, scene.report)),
        Beside(champion, *result) if champion else Text(*result),
        Text(scene.note),
        Text(*_news(scene.news)) if scene.news else Text(),
        trophies(scene.earned),
        Small(join(" · ", [text.name(text.shorten(player, _NAME_LENGTH)), scene.small_print])),
    ]
    if scene.outing is Outing.DAILY:
        share = button(msg("Share"), "daily-share") if scene.ranked else None
        return [*story, Row(*next_steps(Game.DAILY)), Row(share)]
    seed = Small(seed_rule(run.route.seed, "/battle start mode:expedition"))
    return [*story, seed, Row(*_ways_on(scene)), Row(*next_steps(Game.BATTLE, EXPEDITIONS))]


def _news(news: News) -> list[str]:
    beasts = "".join(art.emoji(art.of_enemy(kind.specimen)) for kind in news.new_kinds)
    return [*news.lines(), beasts and msg("New in your bestiary: {beasts}", beasts=beasts)]


def _ways_on(scene: Scene) -> list[Control]:
    """Anyone may press these, to begin a run of their own."""
    route = scene.run.route
    harder = scene.run.stage is Stage.WON and route.rank + 1 in RANKS
    return [
        button(
            msg("Next rank") if harder else msg("Play again"),
            "expedition-again",
            route.rank + harder,
            main=True,
        ),
        button(msg("Try this seed"), "expedition-seed", route.seed),
    ]
