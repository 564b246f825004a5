import json

import orjson
import pytest

from bot.runtime import decoding


@pytest.mark.parametrize("loads", [orjson.loads, json.loads], ids=["orjson", "without orjson"])
@pytest.mark.parametrize(
    ("sent", "read"),
    [
        (r"half \ud83d", "half \ufffd"),
        (r"\uD83D\uDD25", "🔥"),
        (r"\\ud83d", r"\ud83d"),
        (r"\u00e9", "é"),
        (r"\\ud83d\udd25", "\\ud83d\ufffd"),
        (r"\ud83d\ud83d\udd25\udd25", "\ufffd🔥\ufffd"),
    ],
)
def test_only_a_lone_surrogate_is_replaced(monkeypatch, loads, sent, read):
    monkeypatch.setattr(decoding, "parse_json", loads)
    assert decoding.read_json(f'{{"content": "{sent}"}}') == {"content": read}
