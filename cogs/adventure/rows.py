"""The rows of buttons and menus under the adventure's cards."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from cogs.common.endings import next_steps
from cogs.kit.controls import Control, button, custom_id, menu
from cogs.kit.layout import Row
from cogs.kit.text import shorten
from engines.adventure.interface import Outline
from engines.adventure.proposals import Deed, Proposal
from engines.adventure.taps.tree import ANSWERS, DEEDS, PLACES, SLOTS, TALK, THINGS, Choice, Menu
from engines.adventure.views.captions import way_label
from engines.common.messages import Message, Wording, join, msg, verbatim
from services.common.caller import Ticket
from services.leaderboard.boards import GameKind, Leaderboard

PAGE_MARK = "~"
"""Starts the value of the option that turns a menu's page. No key has one."""
PATH_JOINT = "."
ROOM, ROOM_BESIDE_VOTES = 29, 23
"""The components that a room's controls may take, of the 40 that Discord allows a card. A row is one."""

_ROW_WIDTH, _BUTTON_PADDING, _ROW_LENGTH = 38, 5, 4
"""In letters: a button takes its label's width and some more."""
_ROWS_ABOVE_THE_TOOLS, _LISTING_COMPONENTS = 5, 2
_LABEL_LENGTH, _OPTION_LENGTH = 80, 100
_PROPOSAL_LENGTH = 26
_ANSWER_LENGTH = 32
"""A phone cuts a longer label short."""
_DEEDS = {Deed.RESTART: msg("Start over"), Deed.STOP: msg("Stop the party")}
_BLANK = Ticket(0, 0, 0)
_UNNAMED = verbatim("…")


def playing_rows(outline: Outline, ticket: Ticket, room: int = ROOM) -> list[Row]:
    """Return a room's controls. Many players stand in the same room, so its layout is kept."""
    blank, stamp = custom_id("", *_BLANK), custom_id("", *ticket)
    return [
        Row(*[one | {"custom_id": one["custom_id"].replace(blank, stamp, 1)} for one in row.controls])
        for row in _laid_out(outline, room)
    ]


@lru_cache(maxsize=512)
def _laid_out(outline: Outline, room: int, ticket: Ticket = _BLANK) -> list[Row]:
    """Lay out a room's controls. The tools come last, so that they keep their places."""
    exits = [button(way_label(way), "adventure", *ticket, f"go {way}", main=True) for way in outline.exits]
    if outline.rooms_seen > 1:
        exits.append(button(msg("Go to…"), "story-tap", *ticket, PLACES))
    look = button(msg("Look"), "adventure", *ticket, "look")
    tools = [
        Row(_hint_button(outline, ticket) if outline.has_hints else None, _journal_button(outline, ticket)),
        Row(look, _type_button(ticket), _more_button(ticket)),
    ]
    ways = _packed(exits)
    room -= _LISTING_COMPONENTS
    if _components([*ways, *tools]) > room:  # a maze's every way, beside a vote
        ways, tools = [Row(*five) for five in (exits[:5], exits[5:10], exits[10:])], tools[1:]
    room -= _components([*ways, *tools])
    things = _packed(_choice_button(outline.things, thing, ticket, main=False) for thing in outline.at_hand)
    things = things[: max(_ROWS_ABOVE_THE_TOOLS - len(ways), 0)]
    while _components(things) > max(room, 0):
        things.pop()
    if sum(len(row.controls) for row in things) < len(outline.things.listed):
        things.append(_listing(outline.things, ticket, msg("Choose a thing…")))
    return [*ways, *things, *tools]


def answering_rows(answers: Menu, outline: Outline, ticket: Ticket, votes: Mapping[str, int]) -> list[Row]:
    """Return the controls of a story that waits for a choice or a key. `votes` are by an answer's words."""
    tools = Row(_type_button(ticket) if outline.takes_lines else None, _more_button(ticket))
    return [*_answer_rows(answers, ticket, votes), tools]


def _components(rows: Iterable[Row]) -> int:
    return sum(len(row.controls) + 1 for row in rows if row.controls)


def ending_rows(outline: Outline, ticket: Ticket, board: Leaderboard) -> list[Row]:
    restore = button(msg("Restore…"), "story-tap", *ticket, SLOTS) if outline.has_slots else None
    again = button(msg("Play again"), "story-again", *ticket, main=True)
    return [
        Row(again, _undo_button(ticket), _map_button(outline, ticket), restore),
        Row(_stories_button(), *next_steps(GameKind.ADVENTURE, board)),
    ]


def menu_rows(shown: Menu, outline: Outline, ticket: Ticket) -> list[Row]:
    root, is_root = shown.path[0], len(shown.path) == 1
    if is_root and root == DEEDS:
        return [
            *_tool_rows(outline, ticket),
            Row(*(_choice_button(shown, deed, ticket, main=False) for deed in shown.likely)),
            _listing(shown, ticket, msg("Do something else…")),
            _way_back(outline, ticket),
        ]
    if root == ANSWERS:
        return [*_answer_rows(shown, ticket, {}), _way_back(outline, ticket)]
    if root == TALK:
        lines = [_choice_button(shown, line, ticket, main=not line.marked) for line in shown.likely]
        leave = Row(back_button(ticket, msg("Done talking")), _type_button(ticket))
        return [*_packed(lines), _listing(shown, ticket, msg("Say something else…")), leave]
    verbs = [_choice_button(shown, verb, ticket, main=False) for verb in shown.likely]
    placeholder = (
        msg("Do something else with it…") if root == THINGS and len(shown.path) == 2 else msg("Choose…")
    )
    # A second choice goes back to its thing. Any other menu goes back to the room.
    parent = shown.path[:-1] if root == THINGS and len(shown.path) > 2 else ()
    return [*_packed(verbs), _listing(shown, ticket, placeholder), _way_back(outline, ticket, parent)]


def pager(route: str, *values: object, page: int, pages: int) -> Row | None:
    if pages == 1:
        return None
    is_last = page == pages - 1
    return Row(
        button(msg("Previous"), route, *values, page - 1, disabled=page == 0),
        button(
            msg("Read on ({page}/{pages})", page=page + 1, pages=pages),
            route,
            *values,
            page + 1,
            main=not is_last,
            disabled=is_last,
        ),
    )


def back_button(ticket: Ticket, label: Message | None = None) -> Control:
    return button(label or msg("Back"), "story-room", *ticket)


def vote_row(tally: Mapping[Proposal, int], ticket: Ticket) -> Row:
    return Row(
        *(
            button(
                join(" · ", [str(votes), shorten(worded(proposal), _PROPOSAL_LENGTH)]),
                "story-vote",
                *ticket,
                proposal.key,
                emoji="🗳️",
            )
            for proposal, votes in tally.items()
        )
    )


def is_cut_short(proposal: Proposal) -> bool:
    return len(worded(proposal)) > _PROPOSAL_LENGTH


def worded(proposal: Proposal) -> Wording:
    return _DEEDS[proposal.deed] if proposal.deed else proposal.sentence


def written_out(answers: Menu) -> bool:
    """Return whether the answers stand in the text, above buttons that have only their numbers."""
    return any(len(answer.label) > _ANSWER_LENGTH for answer in answers.likely)


def _answer_rows(answers: Menu, ticket: Ticket, votes: Mapping[str, int]) -> list[Row]:
    buttons = answers.likely
    if written_out(answers):
        buttons = tuple(answer._replace(label=str(number)) for number, answer in enumerate(buttons, 1))
    controls = [_choice_button(answers, answer, ticket, main=True) for answer in buttons]
    packed = _packed(controls)  # before the votes are added, so that no button moves under a thumb
    for control, answer in zip(controls, answers.likely, strict=True):
        if count := votes.get(str(answer.label)):
            control["label"] = join(" · ", [control["label"], f"🗳️ {count}"])
    return [*packed, _listing(answers, ticket, msg("Choose…"))]


def _tool_rows(outline: Outline, ticket: Ticket) -> list[Row]:
    inventory = button(msg("Inventory"), "adventure", *ticket, "inventory")
    return [
        Row(inventory if outline.takes_lines and not outline.answers else None, _map_button(outline, ticket)),
        Row(_undo_button(ticket), button(msg("Start over"), "story-again", *ticket), _stories_button()),
    ]


def _hint_button(outline: Outline, ticket: Ticket) -> Control:
    return button(
        msg("Another hint") if outline.has_further_hint else msg("Hint"), "adventure", *ticket, "hint"
    )


def _journal_button(outline: Outline, ticket: Ticket) -> Control | None:
    return (
        button(msg("Journal"), "story-journal", *ticket, "goals", "tab", 0) if outline.has_journal else None
    )


def _way_back(outline: Outline, ticket: Ticket, parent: tuple[str, ...] = ()) -> Row:
    back = (
        button(msg("Back"), "story-tap", *ticket, PATH_JOINT.join(parent)) if parent else back_button(ticket)
    )
    return Row(back, _type_button(ticket) if outline.takes_lines else None)


def _listing(shown: Menu, ticket: Ticket, placeholder: Message) -> Row:
    """Return a menu's page. Its last option turns to the next."""
    if not shown.listed:
        return Row()
    mark = "✓" if shown.path[0] == TALK else "🎒"
    labels = {
        choice.key: shorten(
            join(" ", [mark, choice.label]) if choice.marked else choice.label, _OPTION_LENGTH
        )
        or _UNNAMED
        for choice in shown.listed
    }
    if shown.pages > 1:
        following = (shown.page + 1) % shown.pages
        turn = msg("➡️ Page {page} of {pages}", page=following + 1, pages=shown.pages)
        labels[f"{PAGE_MARK}{following}"] = turn
    return Row(menu(custom_id("story-pick", *ticket, PATH_JOINT.join(shown.path)), labels, placeholder))


def _choice_button(shown: Menu, choice: Choice, ticket: Ticket, *, main: bool) -> Control:
    path = PATH_JOINT.join((*shown.path, choice.key))
    label = join(" ", ["🎒", choice.label]) if choice.marked and shown.path == (THINGS,) else choice.label
    return button(shorten(label, _LABEL_LENGTH) or _UNNAMED, "story-tap", *ticket, path, main=main)


def _packed(buttons: Iterable[Control]) -> list[Row]:
    """Pack buttons into rows, as many as a phone shows side by side."""
    rows: list[list[Control]] = []
    room = 0
    for control in buttons:
        width = len(control["label"]) + _BUTTON_PADDING
        if width > room or len(rows[-1]) == _ROW_LENGTH:
            rows.append([])
            room = _ROW_WIDTH
        rows[-1].append(control)
        room -= width
    return [Row(*row) for row in rows]


def _type_button(ticket: Ticket) -> Control:
    return button(msg("Type…"), "story-type", *ticket)


def _more_button(ticket: Ticket) -> Control:
    return button(msg("More…"), "story-tap", *ticket, DEEDS)


def _undo_button(ticket: Ticket) -> Control:
    return button(msg("Undo"), "adventure", *ticket, "undo")


def _map_button(outline: Outline, ticket: Ticket) -> Control | None:
    return button(msg("Map"), "adventure-map", *ticket) if outline.rooms_seen else None


def _stories_button() -> Control:
    return button(msg("Stories"), "story-shelf")
