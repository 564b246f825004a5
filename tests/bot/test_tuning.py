from bot import tuning
from engines.adventure import BUNDLED_WORLDS
from services.worlds import bundled_edition


def test_the_bundled_worlds_are_parsed_before_the_loop_runs(monkeypatch):
    monkeypatch.setattr(tuning, "calm_the_collector", lambda: None)
    bundled_edition.cache_clear()
    parsed = []

    async def work():
        parsed.append(bundled_edition.cache_info().currsize)

    tuning.run_tuned(work())
    assert parsed == [len(BUNDLED_WORLDS)]
