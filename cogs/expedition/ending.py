"""The parts of an expedition's last card: the result, the build, and the ways on."""

from cogs.common.endings import next_steps, trophies
from cogs.common.monsters import champion_art
from cogs.kit import art, text
from cogs.kit.controls import Control, button
from cogs.kit.layout import Beside, Heading, Part, Portrait, Row, Small, Text
from engines.battle.view import seed_rule
from engines.common.messages import NOTHING, Message, join, msg, verbatim
from engines.expedition import RANKS, Run, RunStage, fight_view, view
from services.expedition import ExpeditionView, News, Outing, board_of
from services.leaderboard.boards import GameKind


def ending_parts(shown: ExpeditionView, player: Message) -> list[Part]:
    run = shown.run
    result = (view.ending(run), verbatim(view.trail(run.cleared)), text.bold(view.score(run)))
    champion = run.fight and Portrait(champion_art(run.fight.champion), run.fight.kit.calling.title)
    story: list[Part] = [
        Heading(view.headline(run)),
        Text(shown.report and fight_view.narrate(run.latest, shown.report)),
        Beside(champion, *result) if champion else Text(*result),
        Text(*_build(run)),
        Text(shown.note),
        Text(*_news(shown.news)) if shown.news else Text(),
        trophies(shown.earned),
        Small(join(" · ", [player, shown.small_print])),
    ]
    if shown.outing is Outing.DAILY:
        share = button(msg("Share"), "daily-share") if shown.ranked else None
        return [*story, Row(*next_steps(GameKind.DAILY)), Row(share)]
    seed = seed_rule(run.route.seed, "/battle start mode:expedition") if run.route.is_current else None
    return [*story, Small(seed), Row(*_ways_on(shown)), Row(*next_steps(GameKind.BATTLE, board_of(run)))]


def _build(run: Run) -> list[Message]:
    if run.fight is None:
        return []
    kit = run.fight.kit
    enemies = "".join(art.emoji(kind.picture) for kind in run.met)
    line_up = msg("{calling} against {enemies}", calling=text.bold(kit.calling.title), enemies=enemies)
    return [line_up, view.build(kit)]


def _news(news: News) -> list[Message]:
    beasts = "".join(art.emoji(kind.picture) for kind in news.new_kinds)
    return [*news.lines(), msg("New in your bestiary: {beasts}", beasts=beasts) if beasts else NOTHING]


def _ways_on(shown: ExpeditionView) -> list[Control | None]:
    """Return the buttons with which anyone may begin a run of their own, and the owner may share this one."""
    run, route = shown.run, shown.run.route
    harder = run.stage is RunStage.WON and route.rank + 1 in RANKS
    again = msg("Next rank") if harder else msg("Play again")
    return [
        button(again, "expedition-again", route.rank + harder, main=True),
        button(msg("Try this seed"), "expedition-seed", route.seed) if route.is_current else None,
        button(msg("Copy"), "expedition-copy", *shown.ticket) if run.fight else None,
    ]
