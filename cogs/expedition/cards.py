"""An expedition's card, at each of its stages."""

from cogs.common.fight_questions import address
from cogs.common.monsters import champion_art
from cogs.expedition.ending import ending_parts
from cogs.expedition.fight_card import action_button, champion_lines, fight_parts, option_line, primer
from cogs.kit import art, text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import button
from cogs.kit.layout import Divider, Heading, Part, Row, Small, Text
from engines.battle.monster import Element
from engines.battle.view import WHEEL
from engines.common.messages import Message, join, msg, verbatim
from engines.expedition import (
    FIGHTS,
    NEXT_ELEMENT,
    RANKS,
    Calling,
    Enemy,
    Event,
    Lesson,
    Relic,
    Run,
    RunStage,
    fight_view,
    glossary,
    view,
)
from engines.expedition.fight_view import MoveOption
from engines.expedition.rules import RANK_RULES
from services.expedition import ExpeditionView, Outing

_TONES = {RunStage.WON: Tone.WON, RunStage.LOST: Tone.LOST, RunStage.FORFEITED: Tone.NEUTRAL}
_ROW_LENGTH = 3
_NAME_LENGTH = 14
_FEW_CALLINGS = 5
"""A player with more has played several runs, and their card has no room to teach."""


def expedition_card(shown: ExpeditionView, player: str) -> Card:
    if shown.run.outcome:
        return _card(shown, *ending_parts(shown, _short(player)))
    return _card(shown, *_situation(shown, player), *_controls(shown))


def pack_card(shown: ExpeditionView) -> Card:
    """Return what the champion carries, and the way out."""
    run = shown.run
    return _card(
        shown,
        Heading(msg("Your expedition")),
        Text(*view.pack(run.fight)),
        # Beside a full pack there is room only for the rules' names. The Rules button explains them all.
        Small(*(view.rank_rules(run.route) if run.fight else map(fight_view.modifier_line, run.route.rules))),
        Small(shown.small_print),
        # Back is where More was, so that a second tap only returns.
        Row(
            button(msg("Give up"), "expedition-forfeit", *address(shown)),
            button(msg("Rules"), "expedition-rules"),
            button(msg("Back"), "expedition-back", *address(shown), main=True),
        ),
    )


def rules_card() -> Card:
    ranks = Row(button(msg("Ranks"), "expedition-ranks"))
    return Card.of(Heading(msg("Expedition")), *map(Text, view.RULES), ranks, tone=Tone.PLAYING, private=True)


def ranks_card() -> Card:
    rules = zip(RANKS, map(fight_view.modifier_line, RANK_RULES), strict=True)
    return Card.of(
        Heading(msg("Ranks")),
        Small(msg("Each rank adds its rule to those before it.")),
        Text(*(join(" ", [text.bold(verbatim(str(rank))), rule]) for rank, rule in rules)),
        tone=Tone.PLAYING,
        private=True,
    )


def _short(player: str) -> Message:
    return text.name(text.shorten(player, _NAME_LENGTH))


def _card(shown: ExpeditionView, *parts: Part | None) -> Card:
    # Everyone gets the same daily expedition, so nobody may watch.
    tone = _TONES.get(shown.run.stage, Tone.PLAYING)
    return Card.of(*parts, tone=tone, private=shown.outing is Outing.DAILY)


def _situation(shown: ExpeditionView, player: str) -> list[Part]:
    run = shown.run
    facts = (
        fight_view.turn_count(run.latest) if run.stage is RunStage.FIGHT else None,
        msg("Rank {rank}", rank=run.route.rank) if run.stage is RunStage.CALLING else None,
        _short(player),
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
    if run.event:
        return [top, *_event(shown, run.event), champion, _ahead(run)]
    if run.stage is RunStage.LESSON:
        return [top, *_lessons(shown), champion, _ahead(run)]
    paths = view.options(run)
    moves = Small(glossary.explain_moves(*(path.enemy for path in paths if path.enemy)))
    boss = Small(*_boss_rules(run.route.boss)) if len(run.paths) == FIGHTS - 1 else Small()
    return [top, story, champion, moves, boss, *(part for path in paths for part in (Divider(), _path(path)))]


def _callings(shown: ExpeditionView) -> list[Part]:
    run = shown.run
    turns = " → ".join(art.emoji(element) for element in (*NEXT_ELEMENT, next(iter(NEXT_ELEMENT))))
    lines = (
        join(" ", [_portrait(calling, run.route.element), text.bold(calling.title), view.summary(calling)])
        for calling in run.callings
    )
    hardship, terms = Small(*view.rank_rules(run.route)), glossary.explain_effects(run.callings)
    if len(run.callings) > _FEW_CALLINGS:
        return [hardship, _boss(run.route.boss), Divider(), Text(*lines)]
    return [
        Small(WHEEL, msg("Each attack changes your element: {turns}", turns=turns)),
        hardship,
        _boss(run.route.boss),
        Divider(),
        Small(join(" ", [view.SUMMARY_KEY, terms])),
        Text(*lines),
    ]


def _prizes(shown: ExpeditionView) -> list[Part]:
    """Offer the relics above the boss's lines: not where the last blow was, nor where a path will be."""
    run = shown.run
    is_first = len(run.paths) == 1
    moves = glossary.explain_moves(run.route.boss) if is_first else None
    terms = join(" ", [view.RELIC_RULE if is_first else None, glossary.explain_effects(run.prizes)])
    offer: list[Part] = [
        Divider(),
        Small(terms),
        Text(*(_offer(relic, relic.text) for relic in run.prizes)),
        *_picks(shown),
    ]
    return [*offer, _boss(run.route.boss), Small(moves)]


def _portrait(calling: Calling, element: Element) -> str:
    return art.emoji(champion_art(calling.champion(element)))


def _boss(boss: Enemy) -> Text:
    who, pattern = _preview(boss)
    return Text(msg("Boss: {enemy}", enemy=who), *map(text.small, fight_view.own_rules(boss)), pattern)


def _boss_rules(boss: Enemy) -> list[Message]:
    return [*fight_view.own_rules(boss), fight_view.second_phase(boss)]


def _event(shown: ExpeditionView, event: Event) -> list[Part]:
    """Offer the trades above the champion's lines: not where a path was, nor where an action will be."""
    run = shown.run
    gains = (gain for bargain in run.bargains.values() if not bargain.obstacle for gain in bargain.gained)
    *trades, _ = view.options(run)
    terms = Small(glossary.explain_effects(gains), view.points_to_trade(run))
    return [
        Text(event.scene),
        Divider(),
        *(Text(option_line(trade)) for trade in trades),
        *_picks(shown),
        terms,
    ]


def _lessons(shown: ExpeditionView) -> list[Part]:
    run = shown.run
    lines = (
        _offer(lesson, option.text) for lesson, option in zip(run.lessons, view.options(run), strict=True)
    )
    terms = join(
        " ", [msg("You keep it for the rest of the expedition."), glossary.explain_effects(run.lessons)]
    )
    return [Small(terms), Text(*lines), *_picks(shown)]


def _ahead(run: Run) -> Text:
    who, pattern = _preview(run.latest.enemy)
    return Text(msg("Ahead: {enemy}", enemy=who), pattern)


def _offer(offered: Relic | Lesson, effect: Message) -> Message:
    return join("\n", [join(" ", [offered.emoji, text.bold(offered.title)]), effect])


def _path(option: MoveOption) -> Text:
    return Text(option_line(option), *(_preview(option.enemy) if option.enemy else ()))


def _preview(enemy: Enemy) -> tuple[Message, Message]:
    who, pattern = fight_view.preview(enemy)
    portrait, element = art.emoji(enemy.kind.picture), art.emoji(enemy.monster.element)
    return join(" ", [portrait, who, element]), text.small(pattern)


def _picks(shown: ExpeditionView) -> list[Row]:
    run, where = shown.run, address(shown)
    picks = [
        button(option.label, "expedition", *where, option.move.name, main=True, disabled=not option.is_open)
        for option in view.options(run)
    ]
    return [Row(*picks[start : start + _ROW_LENGTH]) for start in range(0, len(picks), _ROW_LENGTH)]


def _controls(shown: ExpeditionView) -> list[Row]:
    run, where = shown.run, address(shown)
    # The day's only ranked try is not offered a hint.
    hint = None if shown.outing is Outing.DAILY else button(msg("Hint"), "expedition-ask", *where)
    more = button(msg("More"), "expedition-pack", *where)
    if run.stage is RunStage.FIGHT:
        attack, guard, heal, skill, *trick = (
            action_button(run.latest, action, *where, action.name, play="expedition", ask="expedition-risk")
            for action in fight_view.known_actions(run.latest)
        )
        if trick:
            return [Row(attack, guard, skill), Row(heal, *trick), Row(hint, more)]
        return [Row(attack, guard, skill), Row(heal, hint, more)]
    rows = _picks(shown) if run.stage in (RunStage.CALLING, RunStage.PATH) else []
    can_ease = run.stage is RunStage.CALLING and shown.ranked and run.route.rank > 1
    easier = button(msg("Easier"), "expedition-ease", *shown.ticket, run.route.rank - 1) if can_ease else None
    return [*rows, Row(easier, hint, more)]
