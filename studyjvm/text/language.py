"""The three languages. Traditional Chinese is converted from Simplified."""

import locale
import os
import re
from collections.abc import Mapping
from enum import StrEnum

from studyjvm.errors import UserError
from studyjvm.text.traditional import simplified as simplified
from studyjvm.text.traditional import traditional


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"
    TRADITIONAL = "zh-hant"

    @property
    def written(self) -> str:
        """The key under which authors write the text that this language shows."""
        return "en" if self is Language.ENGLISH else "zh"

    @property
    def own_name(self) -> str:
        return {"en": "English", "zh": "简体中文", "zh-hant": "繁體中文"}[self]

    def convert(self, text: str) -> str:
        """Authored text in this language's script."""
        return traditional(text) if self is Language.TRADITIONAL else text

    def pick(self, translations: Mapping[str, str]) -> str:
        """This language's version, or the only one that the author wrote."""
        return self.convert(translations.get(self.written) or next(iter(translations.values()), ""))


def _of_tag(tag: str) -> Language | None:
    if not tag.isascii() and (name := re.fullmatch(r"中文|[简簡繁正][体體](?:中文)?", tag.strip())):
        return Language.TRADITIONAL if name[0][0] in "繁正" else Language.CHINESE
    parts = re.split(r"[^a-z]+", tag.strip().lower())
    if parts[0] in ("zh", "chinese", "cn"):
        marks = {"hant", "tw", "hk", "mo", "traditional", "taiwan"}.intersection(parts)
        return Language.TRADITIONAL if marks and "hans" not in parts else Language.CHINESE
    return Language.ENGLISH if parts[0] in ("en", "english") else None


def language_named(tag: str) -> Language:
    """Accepts locale spellings too, such as `zh_CN` and `zh-TW`, and Chinese names such as 简体中文."""
    language = _of_tag(tag)
    if language is None:
        raise UserError("errors.language", name=tag)
    return language


def locale_language() -> Language:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of the variables.
    tag = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return _of_tag(tag) or Language.ENGLISH
