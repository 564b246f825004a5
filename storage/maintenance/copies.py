"""The copies that Tricade makes of a database unasked: where they lie, and when they go."""

import re
import time
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL

from storage.db import files
from storage.db.connections import file_of

DAY_SECONDS = 24 * 60 * 60
_ABANDONED_SECONDS = 60 * 60
"""A draft that has not been written to for this long was left by a process that was killed."""
_DATE = r"\d{8}-\d{6}\+*"
_DRAFT = r"tricade-[a-z0-9_]{8}\.partial"


class Copies:
    """The daily backups of one database, and the copies kept by its upgrades and restores.

    Each is known by its exact name, so a host's own files in the same folders are never touched.
    """

    def __init__(self, url: URL, folder: Path | None = None) -> None:
        self.url = url
        file = file_of(url)
        self._usual_folder = (file.parent if file else Path.cwd()) / "backups"
        self.folder = folder or self._usual_folder
        # A kept copy is named after this path, and lies beside it.
        self._original = file or self.folder / f"{quote(url.database or '', safe='')}.postgres.db"

    def new_daily(self) -> Path:
        return files.dated(self.folder / self._original.name, "daily")

    def before_upgrade(self, revision: str) -> Path:
        """Return one name for each schema, so that a migration that keeps failing does not fill the disk."""
        return self._original.with_name(f"{self._original.name}.schema-{revision}")

    def before_restore(self) -> Path:
        return files.dated(self._original, "replaced")

    def newest_age(self) -> float | None:
        """Return the seconds since the newest daily backup, or None if there is none."""
        return min(self._dailies().values(), default=None)

    def delete_old(self, keep: int) -> None:
        """Keep that many daily backups, and the other copies for that many days."""
        dailies = self._dailies()
        for file in sorted(dailies, key=dailies.__getitem__)[keep:]:
            files.remove(file)
        name, seconds = re.escape(self._original.name), keep * DAY_SECONDS
        self._delete(rf"{name}\.(schema-\d{{4}}|replaced-{_DATE})", seconds)
        self._delete(rf"{name}\.daily-{_DATE}", seconds, spared=dailies)  # from before BACKUP_DIR was set

    def delete_abandoned_drafts(self) -> None:
        self._delete(_DRAFT, _ABANDONED_SECONDS)

    def _dailies(self) -> dict[Path, float]:
        # One that was made while the clock ran ahead must not pass for the newest until that date comes.
        ages = _ages(self.folder, rf"{re.escape(self._original.name)}\.daily-{_DATE}")
        return {file: abs(age) for file, age in ages.items()}

    def _delete(self, pattern: str, older_than: float, spared: Collection[Path] = ()) -> None:
        for folder in {self.folder, self._usual_folder, self._usual_folder.parent}:
            for file, age in _ages(folder, pattern).items():
                if age > older_than and file.resolve() not in map(Path.resolve, spared):
                    files.remove(file)


def _ages(folder: Path, pattern: str) -> dict[Path, float]:
    """Return the seconds since each file of that name was written. A folder that cannot be read has none."""
    try:
        found = [file for file in folder.iterdir() if re.fullmatch(pattern, file.name) and file.is_file()]
        return {file: time.time() - file.stat().st_mtime for file in found}
    except OSError:
        return {}
