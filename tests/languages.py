"""A made-up language that shows which text went through a catalogue."""

import re

from engines.common.messages import Catalogue, render


class _Bracketed(Catalogue):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, msgid1, msgid2, n):
        return self.gettext(msgid1 if n == 1 else msgid2)


BRACKETED = _Bracketed()


def unmarked(text):
    """The words of `text` that stand outside every message."""
    rest, found = render(text, BRACKETED), 1
    while found:
        rest, found = re.subn(r"⟦[^⟦⟧]*⟧", " ", rest)
    return re.findall(r"[^\W\d_]{2,}", rest)
