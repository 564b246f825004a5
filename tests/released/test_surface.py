"""Whatever the release offered is still offered. More may be added."""

import math
from itertools import takewhile

import pytest

from tests.released import surface


def parameters(shape):
    return [part for part in shape.removeprefix("async ").strip("()").split(", ") if part not in ("", "/")]


def positional(shape):
    return [part.rstrip("=") for part in takewhile(lambda part: part[0] != "*", parameters(shape))]


def takes_every_call(new, old):
    """Whether what was written for the shape `old` works with `new`."""
    if "(" not in old or "(" not in new:
        return old in ("", new)
    before, after = parameters(old), parameters(new)
    required = {part for part in after if part[0] != "*" and part[-1] != "="}
    stars = [
        {part.count("*") for part in parts if part.strip("*") != part != "*"} for parts in (before, after)
    ]
    return (
        new.startswith("async") == old.startswith("async")
        and positional(new)[: len(positional(old))] == positional(old)
        and {part.rstrip("=") for part in before if part[0] != "*"} <= {part.rstrip("=") for part in after}
        and required <= set(before)
        and stars[0] <= stars[1]
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=, *, c=)", True),
        ("(a=, b=, c=, d=, *rest)", True),
        ("(b, a=, *, c=)", False),
        ("(a, b, *, c=)", False),
        ("(a, *, b=, c=)", False),
        ("(a, b=)", False),
        ("(a, b=, *, c=, d)", False),
        ("async (a, b=, *, c=)", False),
        ("", False),
    ],
)
def test_which_changes_of_a_signature_are_breaks(new, fits):
    assert takes_every_call(new, "(a, b=, *, c=)") is fits


def test_public_names_stay_and_take_the_same_calls():
    broken = []
    for module, names in surface.recorded("names").items():
        for name, old in names.items():
            try:
                value = surface.find(module, name)
            except (ImportError, AttributeError):
                broken.append(f"{module}.{name} is gone")
                continue
            if old and not takes_every_call(new := surface.shape(value), old):
                broken.append(f"{module}.{name} was {old} and is {new}")
    assert not broken, "\n".join(broken)


def span(option):
    least, most = option["least"], option["most"]
    return -math.inf if least is None else least, math.inf if most is None else most


async def test_slash_commands_take_what_they_took(arcade):
    commands = await surface.slash_commands(arcade)
    for name, options in surface.recorded("slash_commands").items():
        assert name in commands
        required = {option for option, now in commands[name].items() if now["required"]}
        assert required <= {option for option, then in options.items() if then["required"]}, name
        for option, then in options.items():
            assert option in commands[name], name
            now, where = commands[name][option], f"/{name} {option}"
            assert now["type"] == then["type"], where
            assert span(now)[0] <= span(then)[0] <= span(then)[1] <= span(now)[1], where
            if now["choices"]:
                assert then["choices"], where
                assert set(then["choices"]) <= set(now["choices"]), where


def test_the_command_line_and_the_settings_take_what_they_took():
    released, current = surface.recorded("cli"), surface.command_line()
    assert set(released["settings"]) <= set(current["settings"])
    for name, then in released["commands"].items():
        now = current["commands"][name]
        assert now["arguments"][: len(then["arguments"])] == then["arguments"], name
        assert set(now["required"]) <= set(then["required"]), name
        assert then["flags"].items() <= now["flags"].items(), name
