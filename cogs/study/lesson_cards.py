"""A lesson's questions, its form, and the marks.

Every card ends in a row of its own for going on, so that a second tap never lands on an option.
"""

from discord import ButtonStyle

from cogs.common.endings import trophies
from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control, button, custom_id
from cogs.kit.layout import Field, Form, Heading, Part, Row, Small, Text
from engines.common.messages import NOTHING, Message, join, msg, plural, verbatim
from engines.race.words.rules import is_right_to_left
from engines.study.deck import Flashcard
from engines.study.lesson import Question, StepKind
from engines.study.marking import Grade, Mark
from services.study import DeckKind, LessonView

SEEN_BY_ADMINS = msg("This server's admins can see your progress on this deck.")

_LABEL_LENGTH, _FIELD_LABEL_LENGTH = 30, 45


def question_card(view: LessonView, question: Question) -> Card:
    is_first_on_server = view.listing.kind is DeckKind.SERVER and not view.lesson.answered
    if question.options:
        is_new = question.steps[0].kind is StepKind.NEW
        ask = msg("New card. Take a guess:") if is_new else msg("Pick the answer:")
        parts = [Heading(text.phrase(question.cards[0].meaning)), Text(ask), *_options(view, question)]
        go_on = button(msg("Next"), "study-next", *view.ticket, disabled=True)
    else:
        meanings = (join(" ", ["•", text.bold(text.phrase(card.meaning))]) for card in question.cards)
        parts = [Text(msg("Type the answer to each, from memory:")), Text(*meanings)]
        go_on = button(msg("Type answers"), "study-type", *view.ticket, main=True)
    return Card.of(
        Small(_status(view), SEEN_BY_ADMINS if is_first_on_server else None),
        *parts,
        _way_on(view, go_on),
        tone=Tone.PLAYING,
        private=True,
    )


def answer_form(view: LessonView, question: Question, opening: int) -> Form:
    """`opening` makes each form a new one, which a phone does not fill with the last one's draft."""
    fields = [
        Field(
            verbatim(card.meaning),
            verbatim(card.meaning) if len(card.meaning) > _FIELD_LABEL_LENGTH else NOTHING,
            required=False,
        )
        for card in question.cards
    ]
    return Form(msg("Leave empty if you don't know"), custom_id("study-typed", *view.ticket, opening), fields)


def marks_card(view: LessonView, asked: Question) -> Card:
    is_right = all(mark.grade is Grade.RIGHT for mark in view.marks)
    if asked.options:
        [mark] = view.marks
        verdict = msg("✅ Right: {answer}") if is_right else msg("❌ It is {answer}")
        parts = [
            Heading(text.phrase(mark.card.meaning)),
            Text(verdict.format(answer=text.bold(text.phrase(mark.card.answer)))),
            *_options(view, asked, mark),
        ]
    else:
        parts = [Text(*map(_typed_mark, view.marks))]
    return Card.of(
        Small(_status(view)),
        trophies(view.earned),
        *parts,
        _way_on(view, button(msg("Next"), "study-next", *view.ticket, main=True)),
        tone=Tone.WON if is_right else Tone.NEUTRAL,
        private=True,
    )


def pair(card: Flashcard, limit: int) -> Message:
    return join(" → ", [text.phrase(card.meaning, limit), text.bold(text.phrase(card.answer, limit))])


def _status(view: LessonView) -> Message:
    lesson = view.lesson
    progress = msg("{done} of {all} done", done=lesson.answered, all=lesson.answered + len(lesson.steps))
    due = plural("{count:,} due", "{count:,} due", lesson.due) if lesson.due else None
    return join(" · ", [join(" ", ["📚", text.plain(view.listing.name)]), progress, due])


def _way_on(view: LessonView, go_on: Control) -> Row:
    return Row(go_on, button(msg("Stop"), "study-deck", view.listing.name))


def _options(view: LessonView, question: Question, mark: Mark | None = None) -> list[Part]:
    """Return a button for each option. Options too long for a phone's button are listed, and numbered."""
    are_short = all(len(option) <= _LABEL_LENGTH for option in question.options)
    buttons = []
    for number, option in enumerate(question.options):
        label = text.shorten(option if are_short else str(number + 1), _LABEL_LENGTH)
        control = button(label, "study-pick", *view.ticket, number, disabled=mark is not None)
        if mark and option in (mark.card.answer, mark.given):
            control["style"] = (
                ButtonStyle.success if option == mark.card.answer else ButtonStyle.danger
            ).value
        buttons.append(control)
    if are_short:
        return [Row(control) for control in buttons]
    listed = (join(" ", [f"**{n}.**", text.phrase(option)]) for n, option in enumerate(question.options, 1))
    return [Text(*listed), Row(*buttons)]


def _typed_mark(mark: Mark) -> Message:
    sign = "✅" if mark.grade is Grade.RIGHT else "🟡" if mark.grade.is_near else "❌"
    answer = _with_differences(mark) if mark.grade.is_near else text.bold(text.phrase(mark.card.answer))
    line = join(" ", [sign, text.phrase(mark.card.meaning), "→", answer])
    if mark.grade is Grade.RIGHT or not mark.given:
        return line
    typed = msg("You typed: {typed}", typed=text.phrase(mark.given, 60))
    return join("\n", [line, text.small(join(" ", [mark.advice, typed]))])


def _with_differences(mark: Mark) -> Message:
    """Return the answer with what differed set off. Markup inside a joined script would break it up."""
    if is_right_to_left(mark.nearest) or text.escaped(mark.nearest) != mark.nearest:
        return text.bold(text.phrase(mark.nearest))
    return verbatim("".join(f"`{piece}`" if differs else piece for piece, differs in mark.differences()))
