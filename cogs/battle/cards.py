"""The card of a classic battle or a puzzle."""

from functools import cache, lru_cache
from typing import NamedTuple

from cogs.common.endings import next_steps, trophies
from cogs.common.monsters import champion_art, enemy_art, hp_line
from cogs.kit import art, text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control, button
from cogs.kit.layout import Beside, Divider, Heading, Part, Portrait, Row, Small, Text
from engines.battle import view
from engines.battle.character import champion_character, enemy_character, label
from engines.battle.monster import Element, Monster, healing
from engines.battle.puzzle import AnyBattle, Puzzle, is_blunder
from engines.battle.rules import Move, Outcome
from engines.common.messages import Message, Wording, join, msg
from services.battle.service import BattleView
from services.leaderboard.boards import CLASSIC, PUZZLES, GameKind

_TONES = {None: Tone.PLAYING, Outcome.WON: Tone.WON, Outcome.LOST: Tone.LOST, Outcome.FORFEITED: Tone.NEUTRAL}
_ROOM_FOR_NAMES = 36
"""What a phone's line holds of a champion's name and its player's, with the marks that make one bold."""


class _Kind(NamedTuple):
    """What a card says of a monster whatever its HP. There are only 300 kinds, so each is worded once."""

    portrait: Portrait
    as_enemy: Message
    as_champion: Message
    stats: Message


def battle_card(state: BattleView, player: str) -> Card:
    battle = state.battle
    if battle.outcome:
        return _card(state, *_ending(state, player))
    hint = button(msg("Hint"), "battle-ask", *state.ticket) if state.day is None else None
    return _card(state, *scene(state, player, "battle"), Row(*moves(state, "battle", "battle-risk"), hint))


def _card(state: BattleView, *parts: Part | None) -> Card:
    # Everyone gets the same daily puzzle, so nobody may watch.
    return Card.of(*parts, tone=_TONES[state.battle.outcome], private=state.day is not None)


def scene(state: BattleView, player: str, route: str) -> list[Part]:
    """Return all but the moves of a battle that is running. Its picks go to `route`."""
    battle = state.battle
    top = Text(_top_line(view.headline(battle), _small_print(state)))
    if isinstance(battle, Puzzle) and battle.champion is None:
        return [top, Text(state.note), *_champions_to_pick(battle, _picks(state, battle, route))]
    story = Text(state.note, view.narrate(battle, state.events, _champion_name(state)))
    if isinstance(battle, Puzzle) and battle.champion and battle.choices:
        return [
            top,
            *_fighters(state, player),
            story,
            _enemies_to_pick(battle, battle.champion),
            _picks(state, battle, route),
        ]
    return [top, *_fighters(state, player), story, Small(view.outlook(battle, " "), *_still_to_come(battle))]


@lru_cache(maxsize=1024)
def _top_line(headline: Message, small_print: Message) -> Message:
    return join(" · ", [text.bold(headline), small_print])


def _ending(state: BattleView, player: str) -> list[Part]:
    battle = state.battle
    story = [
        Heading(view.headline(battle)),
        *_fighters(state, player),
        Text(state.note, view.narrate(battle, state.events, _champion_name(state))),
        Text(view.outlook(battle), state.verdict.text if state.verdict else None),
        trophies(state.earned),
        Small(_small_print(state)),
    ]
    if state.day is not None:
        return [*story, Row(*next_steps(GameKind.DAILY))]
    if isinstance(battle, Puzzle):
        story.append(Small(view.seed_rule(battle.seed, "/battle start")))
    again = [button(msg("Play again"), "battle-again", *state.ticket, battle.mode, main=True)]
    if isinstance(battle, Puzzle) and not battle.made_par:
        again.append(button(msg("Retry this deal"), "battle-retry", *state.ticket, battle.seed))
    board = PUZZLES if isinstance(battle, Puzzle) else CLASSIC
    return [*story, Row(*again), Row(*next_steps(GameKind.BATTLE, board))]


def _fighters(state: BattleView, player: str) -> list[Part]:
    battle = state.battle
    shown: list[Part] = []
    if enemy := battle.enemy:
        kind = _kind(enemy.element, enemy.strength, enemy.intelligence)
        shown.append(Beside(kind.portrait, kind.as_enemy, *_vitals(battle, enemy, kind)))
    if champion := battle.champion:
        kind = _kind(champion.element, champion.strength, champion.intelligence)
        title = text.bold(name) if (name := _champion_name(state)) else kind.as_champion
        owner = text.name(text.shorten(player, max(_ROOM_FOR_NAMES - len(title), 8)))
        shown.append(Text(_led(champion_art(champion), title, owner), *_vitals(battle, champion, kind)))
    return shown


@cache
def _kind(element: Element, strength: int, intelligence: int) -> _Kind:
    monster = Monster(element, strength, intelligence, 0, 0)
    return _Kind(
        Portrait(enemy_art(monster), enemy_character(monster).looks),
        text.bold(view.enemy_heading(monster)),
        text.bold(view.champion_heading(monster)),
        text.small(view.stats(monster)),
    )


def _vitals(battle: AnyBattle, monster: Monster, kind: _Kind) -> list[Message]:
    """Return a monster's HP and stats. A puzzle showed the stats at the pick, and needs the room."""
    bar = hp_line(monster.hp, monster.max_hp)
    return [join(" ", [bar, art.emoji(monster.element)])] if isinstance(battle, Puzzle) else [bar, kind.stats]


def _champions_to_pick(puzzle: Puzzle, picks: Row) -> list[Part]:
    """Offer the champions above a text, so that a second tap cannot reach the pick of an enemy."""
    enemies = (
        _led(enemy_art(enemy), view.sized_up(enemy), view.hits(enemy)) for enemy in puzzle.waiting.values()
    )
    champions = (
        line
        for pick, champion in puzzle.choices.items()
        for line in (
            _led(champion_art(champion), pick, text.bold(champion_character(champion).name)),
            text.small(join(" · ", [view.sized_up(champion), view.talents(champion)])),
        )
    )
    goal = text.bold(msg("Beat these three in few turns"))
    return [
        Text(goal, *enemies),
        Divider(),
        Text(*champions),
        picks,
        Small(join(" ", [view.par_rule(puzzle), view.WHEEL])),
    ]


def _enemies_to_pick(puzzle: Puzzle, champion: Monster) -> Text:
    lines = (
        line
        for pick, enemy in puzzle.choices.items()
        for line in (
            _led(enemy_art(enemy), pick, text.bold(enemy_character(enemy).name), view.hp_left(enemy)),
            text.small(join(" · ", [view.ELEMENTS[enemy.element], view.exchange(champion, enemy)])),
        )
    )
    return Text(*lines, text.small(view.outlook(puzzle)))


def _still_to_come(battle: AnyBattle) -> list[Message]:
    if not (isinstance(battle, Puzzle) and battle.champion):
        return []
    return [
        _led(enemy_art(enemy), view.hp_left(enemy), view.exchange(battle.champion, enemy))
        for enemy in battle.waiting.values()
    ]


def _led(picture: str, *facts: Wording) -> Message:
    return join(" ", [art.emoji(picture), join(" · ", facts)])


def _picks(state: BattleView, puzzle: Puzzle, route: str) -> Row:
    def pick(move: Move, chosen: Monster) -> Control:
        emoji = art.unicode_for(chosen.element)
        return button(label(puzzle, move), route, *state.ticket, move, main=True, emoji=emoji)

    return Row(*(pick(move, chosen) for move, chosen in puzzle.choices.items()))


def moves(state: BattleView, route: str, risky_route: str) -> list[Control]:
    """Return Attack and Heal. They stay during a pick, so one Attack too many picks nothing."""
    return [_move(state, move, route, risky_route) for move in (Move.ATTACK, Move.HEAL)]


def _move(state: BattleView, move: Move, route: str, risky_route: str) -> Control:
    battle = state.battle
    if is_blunder(battle, move):
        return button(label(battle, move), risky_route, *state.ticket, move, emoji="💀")
    is_open = battle.champion and battle.enemy and (move is Move.ATTACK or healing(battle.champion))
    return button(
        label(battle, move), route, *state.ticket, move, main=move is Move.ATTACK, disabled=not is_open
    )


def _champion_name(state: BattleView) -> Message | None:
    return text.name(state.champion_name) if state.champion_name else None


def _small_print(state: BattleView) -> Message:
    return view.small_print(state.battle, ranked=state.ranked, daily=state.day is not None)
