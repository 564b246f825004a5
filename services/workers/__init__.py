"""Work that a server's own files can make slow, done in processes that can be killed."""

from services.workers.queues import DRAWING, PLAYING, UPLOADING, JobKind, Workers
