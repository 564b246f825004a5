import shutil
import textwrap

import pytest

from storage.maintenance import migrating


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Copies of a PostgreSQL database are kept under the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Call it to make this a later Tricade, whose one more revision runs `statements`."""

    def become(statements="op.create_table('medals', sa.Column('id', sa.Text, primary_key=True))"):
        scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "scripts")
        (scripts / "versions" / "next.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = 'next', {migrating.head()!r}\n"
            f"def upgrade():\n{textwrap.indent(statements, '    ')}\n"
        )
        monkeypatch.setattr(migrating, "SCRIPTS", str(scripts))

    return become
