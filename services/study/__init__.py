"""Decks, their uploads, lessons and a class's report."""

from services.study.decks import DeckKind, DeckListing, Decks
from services.study.reports import ClassReport, Reports
from services.study.service import DeckView, LessonView, Studies
from services.study.uploads import DeckUploads, UploadPreview
