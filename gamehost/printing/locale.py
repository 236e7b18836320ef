"""Which paper this part of the world uses."""

import os
import re

from PySide6.QtCore import QLocale

from gamehost.printing.options import Paper

_LETTER_COUNTRIES = "US CA MX PR PH CL CO CR GT NI PA SV VE".split()


def local_paper() -> Paper:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or QLocale.system().name()
    country = re.search("_([A-Z]{2})", name)
    return Paper.LETTER if country and country[1] in _LETTER_COUNTRIES else Paper.A4
