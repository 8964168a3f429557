"""The page has buttons where a terminal has commands."""

import re

from nnkit.i18n import _


def for_the_page(text: str) -> str:
    button = _('"{name}"').format(name=_("Copy in my earlier functions"))
    text = re.sub(r"nnkit fetch \w+ --refresh", button, text)
    return re.sub(r"nnkit fetch (?=\w)", "", text)
