"""The cards around a lesson: the choice of deck, where the learner stands, and a class's report."""

from collections.abc import Sequence

from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import MENU_LENGTH, button, menu
from cogs.kit.layout import File, Heading, Row, Small, Text
from cogs.study.lesson_cards import SEEN_BY_ADMINS, pair
from engines.common.messages import Message, join, msg, plural, verbatim
from engines.study.lesson import Lesson
from services.study import ClassReport, DeckKind, DeckListing, DeckView

_SIDE_SHOWN, _NAME_SHOWN = 30, 16
_LEARNERS_SHOWN, _HARDEST_SHOWN = 15, 5


def choice_card(listed: Sequence[DeckListing]) -> Card:
    return Card.of(
        Heading(join(" ", ["📚", msg("Study")])),
        Text(msg("Learn words in a few minutes a day. Each comes back before you forget it.")),
        Small(msg("Bring a deck of your own with /study upload.")),
        *_deck_menus(listed),
        Row(button(msg("More games"), "help")),
        tone=Tone.PLAYING,
        private=True,
    )


def deck_card(view: DeckView, ended: Lesson | None = None) -> Card:
    """Draw where a learner stands, under the score of a lesson that has just ended."""
    listing, score = view.listing, None
    if ended and ended.answered:
        score = msg("🎉 Lesson done: {right} of {all} right.", right=ended.right, all=ended.answered)
    label = msg("Study more") if score else msg("Study")
    begin = button(label, "study-start", listing.name, main=True, disabled=not (view.due or view.new))
    leave = button(msg("More games"), "help")
    figures = [
        text.bold(plural("{count:,} due", "{count:,} due", view.due)),
        plural("{count:,} new", "{count:,} new", view.new),
        msg("{learnt:,} of {all:,} learnt", learnt=view.learnt, all=listing.size),
    ]
    return Card.of(
        Heading(join(" ", ["📚", text.plain(listing.name)])),
        Text(score),
        Text(join(" · ", figures), _outlook(view)),
        Small(
            msg("Asked like this: {example}", example=pair(view.example, _SIDE_SHOWN)),
            msg("A card is learnt once you recall it on a later day."),
            SEEN_BY_ADMINS if listing.kind is DeckKind.SERVER else listing.kind.value,
        ),
        Row(
            button(msg("Turn round"), "study-turn", listing.name, int(not view.turned)),
            button(msg("Decks"), "study-decks"),
        ),
        Row(leave, begin) if score else Row(begin, leave),  # a second tap on Next must not hide the score
        tone=Tone.WON if score else Tone.PLAYING,
        private=True,
    )


def report_card(report: ClassReport) -> Card:
    heading, learners = (
        Heading(join(" · ", [msg("Report"), text.plain(report.listing.name)])),
        report.learners,
    )
    if not learners:
        nobody = msg("Nobody has studied it yet. They begin with {command}")
        command = f"/study start words:{report.listing.name}"
        return Card.of(heading, Text(text.plain(nobody.format(command=command))), private=True)
    sizes = [
        plural("{count:,} learner", "{count:,} learners", len(learners)),
        plural("{count:,} card", "{count:,} cards", report.listing.size),
    ]
    hidden = len(learners) - _LEARNERS_SHOWN
    hardest = [
        join(" · ", [pair(report.deck.card(card), _SIDE_SHOWN), f"{misses}/{answers}"])
        for card, _, answers, misses in report.cards[:_HARDEST_SHOWN]
        if misses
    ]
    return Card.of(
        heading,
        Small(join(" · ", sizes), msg("A card is learnt once it is recalled on a later day.")),
        Text(
            *(_learner_line(report, place) for place in range(min(len(learners), _LEARNERS_SHOWN))),
            msg("and {count} more", count=hidden) if hidden > 0 else None,
        ),
        Text(text.bold(msg("Hardest cards (missed/asked)")), *hardest) if hardest else None,
        File("learners.csv", report.learners_csv()),
        File("cards.csv", report.cards_csv()),
        private=True,
    )


def _deck_menus(listed: Sequence[DeckListing]) -> list[Row]:
    rows = []
    for first in range(0, len(listed), MENU_LENGTH):
        some = listed[first : first + MENU_LENGTH]
        names = {each.name: verbatim(each.name) for each in some}
        about = {
            each.name: join(" · ", [plural("{count:,} card", "{count:,} cards", each.size), each.kind.value])
            for each in some
        }
        placeholder = msg("More decks") if first else msg("Choose a deck")
        rows.append(Row(menu(f"study-choose:{first}", names, placeholder, descriptions=about)))
    return rows


def _outlook(view: DeckView) -> Message | None:
    if view.due or view.days_to_next is None:
        return None
    if view.days_to_next == 1:
        return msg("Your next review is tomorrow.")
    return msg("Your next review is in {days:,} days.", days=view.days_to_next)


def _learner_line(report: ClassReport, place: int) -> Message:
    row = report.learners[place]
    name = text.bold(text.name(text.shorten(report.names.get(row.player_id) or msg("Someone"), _NAME_SHOWN)))
    ago = max(report.today - row.studied_day, 0)
    last = (
        plural("last studied {count:,} day ago", "last studied {count:,} days ago", ago)
        if ago
        else msg("studied today")
    )
    details = [
        msg("{seen:,} seen", seen=row.seen),
        plural("{count:,} day in all", "{count:,} days in all", row.days),
        last,
    ]
    learnt = msg("{learnt:,} learnt", learnt=row.learnt)
    return join("\n", [join(" · ", [name, learnt]), text.small(join(" · ", details))])
