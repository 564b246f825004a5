import subprocess
import sys
from importlib import import_module

from services.workers.child import _is_importing


def test_a_job_is_known_to_be_loading_a_library(tmp_path, monkeypatch):
    asking = "import sys, services.workers.child as child; answer = child._is_importing(sys._getframe())"
    (tmp_path / "slow_library.py").write_text(asking)
    monkeypatch.syspath_prepend(tmp_path)
    assert import_module("slow_library").answer
    assert not _is_importing(sys._getframe())


def test_a_worker_starts_without_what_only_a_story_needs():
    listing = "import sys, services.workers.child; print({'pydantic', 'bink', 'voxam'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", listing], text=True).strip() == "set()"
