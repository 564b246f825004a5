"""Reading an uploaded file as a deck, and as the words of a plain race."""

from engines.study.files.decoding import ENCODINGS
from engines.study.files.reading import MAX_LIST_BYTES, read_again, read_upload, read_word_list
from engines.study.files.tables import NO_COLUMN, Layout
from engines.study.files.word_list import WordList
