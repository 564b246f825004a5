"""The manual's links lead somewhere, and the files that it and the source name exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("benchmarks/*.md"), *ROOT.glob("docs/**/*.md")])
LAYERS = ("bot", "cogs", "services", "storage", "engines")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    paths = re.findall(rf"`((?:{'|'.join(LAYERS)}|tests|scripts)/[\w./]*)", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\]\((docs/\S+\.md)\)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert {ROOT / path for path in listed} == set(ROOT.glob("docs/**/*.md"))


def test_the_pages_that_the_source_names_exist():
    sources = [file.read_text(encoding="utf-8") for layer in LAYERS for file in (ROOT / layer).rglob("*.py")]
    named = set(re.findall(r"docs/[\w/-]+\.md", "\n".join(sources)))
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
