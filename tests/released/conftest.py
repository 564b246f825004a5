from tests.cogs.conftest import server

__all__ = ["server"]
