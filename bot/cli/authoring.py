"""`tricade check` and `tricade convert`: the command line's tools for authors."""

from pathlib import Path
from typing import Annotated

import typer

from engines.adventure import WorldError
from engines.adventure.check import DEFAULT_BUDGET
from engines.adventure.loading.formats import convert_map
from engines.common.errors import EnglishRefusal, Refusal
from engines.study.files import read_word_list
from engines.worlds import loading
from engines.worlds.files import MAX_FILE_BYTES


def read_file(path: Path) -> bytes:
    """Read a file up to one byte past the largest limit, so that a huge one is refused quickly."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise EnglishRefusal(f"{path} cannot be read: {error.strerror}.") from None


def check(
    file: Annotated[Path, typer.Argument(help="A world in any format, or a word list.")],
    budget: Annotated[int, typer.Option(min=1, help="Steps to spend searching for a win.")] = DEFAULT_BUDGET,
    column: Annotated[str | None, typer.Option(help="A word list's column: its number or heading.")] = None,
    encoding: Annotated[
        str | None, typer.Option(help="A word list's encoding, such as Windows-1250.")
    ] = None,
) -> None:
    """Report on a world or a word list. Exits 0 if it is playable, and 1 if not."""
    data = read_file(file)
    try:
        if loading.is_world(data, file.name):
            if column or encoding:
                raise EnglishRefusal("--column and --encoding are for word lists, and this file is a world.")
            report = loading.check(data, file.stem, file.name, budget)
            text, playable = str(report.report), report.playable
        else:
            text, playable = read_word_list(data, file.name, column, encoding).report().english, True
    except WorldError as error:
        text, playable = "\n".join([*map(str, error.problems), "This world cannot be played."]), False
    except Refusal as refusal:
        text, playable = str(refusal), False
    typer.echo(text)
    raise typer.Exit(0 if playable else 1)


def convert(
    file: Annotated[Path, typer.Argument(help="A Trizbort map: desktop XML or web JSON.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file to write instead.")
    ] = None,
) -> None:
    """Print a Trizbort map as a Tricade world, as a start for an author."""
    xml, warnings = convert_map(read_file(file), file.stem)
    for warning in warnings:
        typer.echo(warning, err=True)
    if output is None:
        typer.echo(xml.encode(), nl=False)
        return
    try:
        with output.open("xb") as written:
            written.write(xml.encode())
    except OSError as error:
        raise EnglishRefusal(f"{output} was not written: {error.strerror}.") from None
    typer.echo(f"Wrote {output}. Try it: tricade play --world {output}")
