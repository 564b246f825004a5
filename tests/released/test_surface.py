"""Whatever the release offered is still offered. More may be added."""

import math

from tests.released import surface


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
