"""An expedition's card, at each of its stages."""

from cogs.common.endings import next_steps, trophies
from cogs.common.fight_questions import address
from cogs.common.monsters import champion_art, enemy_art
from cogs.expedition.fight_card import action_button, champion_lines, fight_parts, option_line, primer
from cogs.kit import art, text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control, button
from cogs.kit.layout import Beside, Divider, Heading, Part, Portrait, Row, Small, Text
from engines.battle.monster import Element
from engines.battle.view import WHEEL, seed_rule
from engines.common.messages import NOTHING, Message, join, msg, verbatim
from engines.expedition import RANKS, Calling, Enemy, FightAction, Relic, RunStage, fight_view, glossary, view
from engines.expedition.enemies import NEXT_ELEMENT
from engines.expedition.fight_view import MoveOption
from services.expedition import ExpeditionView, News, Outing
from services.leaderboard.boards import EXPEDITIONS, GameKind

_TONES = {RunStage.WON: Tone.WON, RunStage.LOST: Tone.LOST, RunStage.FORFEITED: Tone.NEUTRAL}
_ROW_LENGTH = 3
_NAME_LENGTH = 14
_FEW_CALLINGS = 5
"""A player with more has played several runs, and their card has no room to teach."""


def expedition_card(shown: ExpeditionView, player: str) -> Card:
    if shown.run.outcome:
        return _card(shown, *_ending(shown, player))
    return _card(shown, *_situation(shown, player), *_controls(shown))


def pack_card(shown: ExpeditionView) -> Card:
    """Return what the champion carries, and the way out."""
    return _card(
        shown,
        Heading(msg("Your expedition")),
        Text(*view.pack(shown.run.fight), view.hardship(shown.run.route.rank)),
        Small(shown.small_print),
        # Back is where More was, so that a second tap only returns.
        Row(
            button(msg("Give up"), "expedition-forfeit", *address(shown)),
            button(msg("Rules"), "expedition-rules"),
            button(msg("Back"), "expedition-back", *address(shown), main=True),
        ),
    )


def rules_card() -> Card:
    return Card.of(Heading(msg("Expedition")), *map(Text, view.RULES), tone=Tone.PLAYING, private=True)


def _card(shown: ExpeditionView, *parts: Part | None) -> Card:
    # Everyone gets the same daily expedition, so nobody may watch.
    tone = _TONES.get(shown.run.stage, Tone.PLAYING)
    return Card.of(*parts, tone=tone, private=shown.outing is Outing.DAILY)


def _situation(shown: ExpeditionView, player: str) -> list[Part]:
    run = shown.run
    facts = (
        fight_view.turn_count(run.latest) if run.stage is RunStage.FIGHT else None,
        msg("Rank {rank}", rank=run.route.rank) if run.stage is RunStage.CALLING else None,
        text.name(text.shorten(player, _NAME_LENGTH)),
        None if shown.ranked else msg("Unranked"),
    )
    top = Text(text.bold(view.headline(run)), text.small(join(" · ", facts)), shown.note)
    if run.stage is RunStage.CALLING:
        return [top, *_callings(shown)]
    if run.stage is RunStage.FIGHT:
        # Nobody picked a daily run's calling and relic, so they are introduced here.
        dealt = Text() if run.presses else primer(run.latest)
        return [top, dealt, *fight_parts(run.latest, shown.report, shown.champion_name)]
    story = Text(shown.report and fight_view.narrate(run.latest, shown.report))
    champion = Text(*champion_lines(run.latest, shown.champion_name))
    if run.stage is RunStage.RELIC:
        return [top, story, champion, *_prizes(shown)]
    paths = view.options(run)
    moves = Small(glossary.explain_moves(*(path.enemy for path in paths if path.enemy)))
    return [top, story, champion, moves, *(part for path in paths for part in (Divider(), _path(path)))]


def _callings(shown: ExpeditionView) -> list[Part]:
    run = shown.run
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


def _prizes(shown: ExpeditionView) -> list[Part]:
    """Offer the relics above the boss's lines: not where the last blow was, nor where a path will be."""
    run = shown.run
    is_first = len(run.paths) == 1
    # A daily run has no calling card, so its boss is new here.
    moves = glossary.explain_moves(run.route.boss) if is_first else None
    terms = join(" ", [view.RELIC_RULE if is_first else None, glossary.explain_effects(run.prizes)])
    offer: list[Part] = [Divider(), Small(terms), Text(*map(_prize, run.prizes)), *_picks(shown)]
    return [*offer, _boss(run.route.boss), Small(moves)]


def _portrait(calling: Calling, element: Element) -> str:
    return art.emoji(champion_art(calling.champion(element)))


def _boss(boss: Enemy) -> Text:
    who, pattern = _preview(boss)
    return Text(msg("Boss: {enemy}", enemy=who), pattern)


def _prize(relic: Relic) -> Message:
    return join("\n", [join(" ", [relic.emoji, text.bold(relic.title)]), relic.text])


def _path(option: MoveOption) -> Text:
    return Text(option_line(option), *(_preview(option.enemy) if option.enemy else ()))


def _preview(enemy: Enemy) -> tuple[Message, Message]:
    who, pattern = fight_view.preview(enemy)
    portrait, element = art.emoji(enemy_art(enemy.monster)), art.emoji(enemy.monster.element)
    return join(" ", [portrait, who, element]), text.small(pattern)


def _picks(shown: ExpeditionView) -> list[Row]:
    run, where = shown.run, address(shown)
    picks = [button(view.label(run, move), "expedition", *where, move.name, main=True) for move in run.moves]
    return [Row(*picks[start : start + _ROW_LENGTH]) for start in range(0, len(picks), _ROW_LENGTH)]


def _controls(shown: ExpeditionView) -> list[Row]:
    run, where = shown.run, address(shown)
    # The day's only ranked try is not offered a hint.
    hint = None if shown.outing is Outing.DAILY else button(msg("Hint"), "expedition-ask", *where)
    more = button(msg("More"), "expedition-pack", *where)
    if run.stage is RunStage.FIGHT:
        attack, guard, heal, skill = (
            action_button(run.latest, action, *where, action.name, play="expedition", ask="expedition-risk")
            for action in FightAction
        )
        return [Row(attack, guard, skill), Row(heal, hint, more)]
    rows = [] if run.stage is RunStage.RELIC else _picks(shown)
    can_ease = run.stage is RunStage.CALLING and shown.ranked and run.route.rank > 1
    easier = button(msg("Easier"), "expedition-ease", *shown.ticket, run.route.rank - 1) if can_ease else None
    return [*rows, Row(easier, hint, more)]


def _ending(shown: ExpeditionView, player: str) -> list[Part]:
    run = shown.run
    result = (view.ending(run), verbatim(view.trail(run.cleared)), text.bold(view.score(run)))
    champion = run.fight and Portrait(champion_art(run.fight.champion), run.fight.kit.calling.title)
    story: list[Part] = [
        Heading(view.headline(run)),
        Text(shown.report and fight_view.narrate(run.latest, shown.report)),
        Beside(champion, *result) if champion else Text(*result),
        Text(shown.note),
        Text(*_news(shown.news)) if shown.news else Text(),
        trophies(shown.earned),
        Small(join(" · ", [text.name(text.shorten(player, _NAME_LENGTH)), shown.small_print])),
    ]
    if shown.outing is Outing.DAILY:
        share = button(msg("Share"), "daily-share") if shown.ranked else None
        return [*story, Row(*next_steps(GameKind.DAILY)), Row(share)]
    seed = Small(seed_rule(run.route.seed, "/battle start mode:expedition"))
    return [*story, seed, Row(*_ways_on(shown)), Row(*next_steps(GameKind.BATTLE, EXPEDITIONS))]


def _news(news: News) -> list[Message]:
    beasts = "".join(art.emoji(enemy_art(kind.specimen)) for kind in news.new_kinds)
    return [*news.lines(), msg("New in your bestiary: {beasts}", beasts=beasts) if beasts else NOTHING]


def _ways_on(shown: ExpeditionView) -> list[Control]:
    """Return the buttons with which anyone may begin a run of their own."""
    route = shown.run.route
    harder = shown.run.stage is RunStage.WON and route.rank + 1 in RANKS
    return [
        button(
            msg("Next rank") if harder else msg("Play again"),
            "expedition-again",
            route.rank + harder,
            main=True,
        ),
        button(msg("Try this seed"), "expedition-seed", route.seed),
    ]
