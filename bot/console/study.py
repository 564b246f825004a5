"""/study in the console."""

from pathlib import Path

from bot.console.session import PLAYER, Command, Session, read_options, say
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, plural, verbatim
from engines.study.files import MAX_LIST_BYTES
from engines.study.lesson import Question
from engines.study.marking import Grade, Mark
from services.study import DeckView


def study_commands(session: Session) -> dict[str, Command]:
    arcade = session.arcade

    async def named_in(text: str) -> str:
        if name := read_options(text, "words").get("words") or await arcade.studies.latest(PLAYER):
            return name
        names = ", ".join(deck.name for deck in await arcade.decks.listed(None, PLAYER.id))
        raise Refusal(msg("Name a deck, as in /study start spanish. Choose from: {names}.", names=names))

    async def start(text: str) -> Message:
        view = await arcade.studies.start(PLAYER, await named_in(text))
        if view.question:
            say(msg("An empty line means that you don't know. /stop ends the lesson."))
        while view.question and (given := await _ask(session, view.question)) is not None:
            view = await arcade.studies.answer(PLAYER, view.ticket, given)
            say(join("\n", [*map(_marked, view.marks), *(won.announcement for won in view.earned)]))
        return _standing(await arcade.studies.look(PLAYER, view.listing.name))

    async def turn(text: str) -> Message:
        name = await named_in(text)
        turned = (await arcade.studies.look(PLAYER, name)).turned
        return _standing(await arcade.studies.turn(PLAYER, name, turned=not turned))

    async def upload(text: str) -> Message:
        path = Path(text.removeprefix("file:").strip())
        preview = await arcade.deck_uploads.upload(PLAYER, path.name, _read(path), own=True)
        return join("\n", [preview.word_list.report(), preview.outcome])

    async def remove(text: str) -> Message:
        name = await arcade.deck_uploads.find_own(PLAYER, read_options(text, "name").get("name", ""))
        await arcade.deck_uploads.remove_own(PLAYER, name)
        return msg("Removed {name}.", name=name)

    return {"/study start": start, "/study turn": turn, "/study upload": upload, "/study remove": remove}


async def _ask(session: Session, question: Question) -> int | list[str] | None:
    """Return the number of an option, or an answer for each card. None if the learner has stopped."""
    if question.options:
        numbers = [str(number + 1) for number in range(len(question.options))]
        listed = (f"  {number}. {option}" for number, option in zip(numbers, question.options, strict=True))
        say(join("\n", [question.cards[0].meaning, *listed]))
        while (line := await _line(session)) is not None and line not in numbers:
            say(msg("Type a number from 1 to {last}.", last=len(numbers)))
        return None if line is None else int(line) - 1
    answers = []
    for card in question.cards:
        say(verbatim(f"{card.meaning} →"))
        if (line := await _line(session)) is None:
            return None
        answers.append(line)
    return answers


async def _line(session: Session) -> str | None:
    line = await session.keyboard.read("? ")
    return None if line is None or line.startswith("/") else line.strip()


def _marked(mark: Mark) -> Message:
    if mark.grade.is_near:
        answer = "".join(f"[{piece}]" if differs else piece for piece, differs in mark.differences())
        return join(" ", [f"~ {mark.card.meaning} → {answer} ·", mark.advice])
    return verbatim(f"{'✓' if mark.grade is Grade.RIGHT else '✗'} {mark.card.meaning} → {mark.card.answer}")


def _standing(view: DeckView) -> Message:
    figures = [
        verbatim(view.listing.name),
        plural("{count:,} due", "{count:,} due", view.due),
        plural("{count:,} new", "{count:,} new", view.new),
        msg("{learnt:,} of {all:,} learnt", learnt=view.learnt, all=view.listing.size),
    ]
    example = msg("Asked like this: {example}", example=f"{view.example.meaning} → {view.example.answer}")
    return join("\n", [join(" · ", figures), example, view.listing.kind.value])


def _read(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            return file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise Refusal(msg("{path} cannot be read: {cause}.", path=str(path), cause=error.strerror)) from None
