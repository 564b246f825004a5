"""Turns parts into Components V2, in the reader's language and within Discord's limits."""

from collections.abc import Iterable, Sequence
from typing import Any, assert_never

from cogs.kit import art
from cogs.kit.controls import Control
from cogs.kit.layout.parts import (
    Beside,
    Divider,
    Field,
    File,
    Form,
    Heading,
    Image,
    Part,
    Portrait,
    Prose,
    Row,
    Small,
    Text,
)
from cogs.kit.text import escaped, shorten, small_print, split_at
from engines.common.messages import Catalogue, Message, msg, render

Json = dict[str, Any]
Upload = tuple[str, bytes]

LAYOUT_FLAG = 1 << 15
_ROW, _INPUT, _SECTION, _TEXT, _THUMBNAIL, _GALLERY, _FILE, _DIVIDER = 1, 4, 9, 10, 11, 12, 13, 14
_CONTAINER, _LABEL = 17, 18
_TEXT_LIMIT = 4000
_CAPTION_LIMITS = {"label": 80, "placeholder": 100, "description": 100}
_FORM_LABEL_LIMIT = 45
_ATTACHED = msg("This is too long for one message. The attached file has all of it.")


def render_parts(parts: Sequence[Part], colour: int, catalogue: Catalogue) -> tuple[list[Json], list[Upload]]:
    """Return a card's components, and the files that they name."""
    drawing = _Drawing(catalogue)
    inside = [component for part in parts if (component := drawing.draw(part))]
    # Outside the frame, the last rows have the screen's whole width.
    below: list[Json] = []
    while inside and inside[-1]["type"] == _ROW:
        below.insert(0, inside.pop())
    inside += drawing.fit()
    frame = [{"type": _CONTAINER, "accent_color": colour, "components": inside}] if inside else []
    return frame + below, drawing.uploads


def render_rows(rows: Iterable[Sequence[Control]], catalogue: Catalogue) -> list[list[Control]]:
    return [[_captioned(control, catalogue) for control in row] for row in rows]


def render_form(form: Form, catalogue: Catalogue) -> Json:
    def label(text: Message) -> str:
        return render(shorten(text, _FORM_LABEL_LIMIT), catalogue)

    def field(part: Field, number: int) -> Json:
        box = {"type": _INPUT, "custom_id": str(number), "style": 1}
        box |= {"max_length": part.max_length, "required": part.required}
        box |= {"placeholder": part.placeholder} if part.placeholder else {}
        return {"type": _LABEL, "label": label(part.label), "component": _captioned(box, catalogue)}

    drawing = _Drawing(catalogue)
    components = [
        field(part, number) if isinstance(part, Field) else drawing.draw(part)
        for number, part in enumerate(form.parts)
    ]
    shown = list(filter(None, components))
    return {"custom_id": form.custom_id, "title": label(form.title), "components": shown}


class _Drawing:
    """One card while it is drawn: its texts share one limit, and its files are uploaded with it."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._texts: list[tuple[Json, str]] = []
        self.uploads: list[Upload] = []

    def draw(self, part: Part) -> Json | None:
        match part:
            case Text():
                text = self._paragraph(part.lines)
                return self._text(small_print(text) if isinstance(part, Small) else text)
            case Row():
                controls = [_captioned(control, self._catalogue) for control in part.controls]
                return {"type": _ROW, "components": controls} if controls else None
            case Beside():
                return self._section(part)
            case Heading():
                return self._text(f"### {render(part.text, self._catalogue)}")
            case Prose():
                original = render(part.text, self._catalogue)
                return self._text(escaped(original), original)
            case Image():
                picture = {"media": self._upload(part), "description": self._caption(part.description)}
                return {"type": _GALLERY, "items": [picture]}
            case File():
                return {"type": _FILE, "file": self._upload(part)}
            case Divider():
                return {"type": _DIVIDER}
        assert_never(part)

    def fit(self) -> list[Json]:
        """Cut the longest texts down to the limit. Returns what must then be added to the card."""
        excess = sum(len(shown["content"]) for shown, _ in self._texts) - _TEXT_LIMIT
        if excess <= 0:
            return []
        whole = "\n\n".join(original for _, original in self._texts)
        notice = small_print(render(_ATTACHED, self._catalogue))
        excess += len(notice)
        for shown, _ in sorted(self._texts, key=lambda text: -len(text[0]["content"])):
            if excess > 0:
                before = shown["content"]
                shown["content"] = f"{split_at(before, max(len(before) - excess - 1, 2))[0]}…"
                excess -= len(before) - len(shown["content"])
        attached = self._upload(File("full-text.txt", whole.encode(errors="ignore")))
        return [{"type": _TEXT, "content": notice}, {"type": _FILE, "file": attached}]

    def _section(self, part: Beside) -> Json | None:
        text, beside = self._paragraph(part.lines), part.accessory
        if not isinstance(beside, Portrait):
            accessory = _captioned(beside, self._catalogue)
        elif address := art.address(beside.name):
            accessory = {"type": _THUMBNAIL, "media": {"url": address}}
            accessory["description"] = self._caption(beside.description)
        else:
            return self._text(_led_by(art.emoji(beside.name), text))
        return {"type": _SECTION, "components": [self._text(text)], "accessory": accessory}

    def _paragraph(self, lines: Iterable[Message | None]) -> str:
        return "\n".join(filter(None, [render(line, self._catalogue) for line in lines if line is not None]))

    def _text(self, markdown: str, original: str | None = None) -> Json | None:
        if not markdown.strip():
            return None
        shown = {"type": _TEXT, "content": markdown}
        self._texts.append((shown, original or markdown))
        return shown

    def _caption(self, text: Message) -> str:
        return render(text, self._catalogue)[: _CAPTION_LIMITS["description"]]

    def _upload(self, part: Image | File) -> Json:
        data = part.data if isinstance(part.data, bytes) else render(part.data, self._catalogue).encode()
        self.uploads.append((part.filename, data))
        return {"url": f"attachment://{part.filename}"}


def _led_by(emoji: str, markdown: str) -> str:
    """Put an emoji before Markdown, but after a heading's marks, which have to stay first."""
    marks = "### " if markdown.startswith("### ") else ""
    return f"{marks}{emoji} {markdown.removeprefix(marks)}"


def _captioned(control: Control, catalogue: Catalogue) -> Control:
    """Return a control with its captions in the reader's language, cut to Discord's limits."""
    worded = control.copy()
    for key, limit in _CAPTION_LIMITS.items():
        if key in control:
            text = render(control[key], catalogue)
            worded[key] = text if len(text) <= limit else str(shorten(text, limit))
    if "options" in control:
        worded["options"] = [_captioned(option, catalogue) for option in control["options"]]
    return worded
