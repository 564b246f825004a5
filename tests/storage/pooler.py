"""A real PgBouncer in transaction mode, in front of the test's PostgreSQL, as hosted databases have."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from storage.db.connections import parse_url

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
_CONFIGURATION = """\
[databases]
{url.database} = host={url.host} port={url.port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
min_pool_size = 3
server_round_robin = 1
client_tls_sslmode = {tls}
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
"""
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pooler "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


@contextmanager
def pooler(database_url, *, tls="allow"):
    """Gives the URL through it, and the file of its self-signed certificate."""
    if not (PGBOUNCER and shutil.which("openssl")):
        pytest.skip("needs pgbouncer and openssl")
    url = parse_url(database_url)
    url = url.set(port=url.port or 5432)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as name:
        folder, password = Path(name), f"password={url.password}" if url.password else ""
        subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
        (folder / "pooler.ini").write_text(
            _CONFIGURATION.format(url=url, port=port, password=password, tls=tls)
        )
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([PGBOUNCER, "--quiet", "pooler.ini"], cwd=folder, user=user) as process:
            try:
                while not _is_listening(port):
                    assert process.poll() is None
                    time.sleep(0.01)
                pooled = url.set(drivername="postgresql", host="127.0.0.1", port=port)
                yield pooled.render_as_string(hide_password=False), folder / "certificate.pem"
            finally:
                process.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
