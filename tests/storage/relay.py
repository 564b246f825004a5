"""A TCP relay on loopback, in front of PostgreSQL, that fails as networks do."""

import asyncio
from contextlib import asynccontextmanager, suppress

from storage.db.connections import parse_url


class Relay:
    def __init__(self, upstream):
        self.url = None
        self.refusing = self.silent = False
        self.at_commit = None
        """Called in place of passing the next COMMIT on, with a function that passes it on."""
        self._upstream = upstream
        self._clients = []

    def cut(self):
        """As the clients see it. The server hears nothing until what was sent has reached it."""
        for client in self._clients:
            client.transport.abort()

    async def serve(self, from_client, to_client):
        if self.refusing:
            to_client.transport.abort()
            return
        self._clients.append(to_client)
        from_server, to_server = await asyncio.open_connection(*self._upstream)
        await asyncio.gather(self._pump(from_client, to_server), self._pump(from_server, to_client))

    async def _pump(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if self.at_commit and b"COMMIT;" in data:
                    fault, self.at_commit = self.at_commit, None
                    await fault(lambda data=data: writer.write(data))
                elif not self.silent and not writer.is_closing():
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def relay_to(database_url):
    url = parse_url(database_url)
    relay = Relay((url.host, url.port or 5432))
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        relayed = url.set(host="127.0.0.1", port=port, query={"ssl": "disable"})
        relay.url = relayed.render_as_string(hide_password=False)
        try:
            yield relay
        finally:
            relay.cut()
