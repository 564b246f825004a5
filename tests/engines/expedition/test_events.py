from dataclasses import replace

import pytest

from engines.common.errors import Refusal
from engines.expedition import RARE, Event, Mark, Path, Relic, Reply, Route, Run, RunStage, play
from engines.expedition.champion.marks import CURSES
from engines.expedition.view import options
from tests.engines.expedition.arena import facing

FIRST, SECOND, RIDE_ON = Reply


def meeting(event, **champion):
    """A run with 200 points, at an event."""
    route = Route.of(5)._replace(stops=(None, None, event))
    fight = facing(**{"hp": 20.0, "relics": (Relic.THORNS, Relic.DRUM)} | champion)
    return Run(route, RunStage.EVENT, fight, (Path.TRAIL,) * 3)


@pytest.mark.parametrize("event", Event)
def test_every_trade_gives_and_takes_just_what_it_shows(event):
    run = meeting(event)
    for reply in (FIRST, SECOND):
        bargain, (then, _) = run.bargains[reply], play(run, reply)
        figures = (then.latest.hp - 20, then.latest.potions - 2, then.score - 200)
        before, now = ({*each.latest.kit.relics, *each.latest.kit.perks} for each in (run, then))
        assert figures == (bargain.hp, bargain.potions, bargain.points)
        assert (now - before, before - now) == (set(bargain.gained), set(bargain.lost))
        assert max(figures) > 0 or now - before - CURSES, "it gives nothing"
        assert min(figures) < 0 or before - now or now & CURSES, "it costs nothing"
        assert all(str(thing.title) in options(run)[reply.value].text for thing in now ^ before)
    assert play(run, RIDE_ON)[0] == replace(run, stage=RunStage.FIGHT, presses=1)


def test_a_swap_takes_the_oldest_relic_for_a_rare_one_that_is_not_held():
    held = next(relic for relic in Route.of(5).wares if relic in RARE)
    kept, gained = play(meeting(Event.PACK_RAT, relics=(Relic.DRUM, held)), FIRST)[0].latest.kit.relics
    assert (kept, gained in RARE - {held}) == (held, True)


def test_repenting_lifts_curses_and_leaves_gifts():
    run = meeting(Event.PREACHER, perks=(Mark.GRIT, Mark.LEAK, Mark.WANTED))
    assert play(run, FIRST)[0].latest.kit.perks == (Mark.GRIT,)


def test_a_gift_counts_in_the_fight_ahead():
    assert play(meeting(Event.BLACKSMITH), FIRST)[0].latest.might == 2


@pytest.mark.parametrize(
    ("run", "why"),
    [
        (meeting(Event.DENTIST, hp=10.0), "too little HP"),
        (meeting(Event.PACK_RAT, relics=()), "no relic to give"),
        (meeting(Event.SHERIFF, perks=[Mark.WANTED]), "already have Wanted"),
        (meeting(Event.PREACHER, hp=40.0), "no need of it"),
        (replace(meeting(Event.PREACHER), traded_points=-170), "too few points"),
    ],
)
def test_a_trade_that_cannot_be_made_says_why(run, why):
    assert (FIRST in run.moves, RIDE_ON in run.moves) == (False, True)
    assert why in options(run)[0].text
    with pytest.raises(Refusal, match=why):
        play(run, FIRST)
