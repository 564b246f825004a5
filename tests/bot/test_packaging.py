import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def requirement(name):
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return next(found for found in map(Requirement, lines) if found.name == name)


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("linux", "armv6l", False),
        ("linux", "riscv64", False),
        ("freebsd14", "arm64", False),
    ],
)
def test_orjson_is_required_only_where_it_has_a_wheel(system, machine, has_wheel):
    platform = {"sys_platform": system, "platform_machine": machine}
    assert requirement("orjson").marker.evaluate(platform) is has_wheel


def test_aiosqlite_is_new_enough_for_the_driver():
    assert list(requirement("aiosqlite").specifier.filter(["0.22.0", "0.22.1"])) == ["0.22.1"]


def test_systemd_leaves_the_workers_to_the_bot():
    assert "KillMode=mixed" in (ROOT / "tricade.service").read_text().splitlines()
