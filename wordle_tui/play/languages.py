"""The language that a player is using, and the variant that their flags ask for."""

import locale
import os
import re
from typing import NamedTuple

from wordle_tui.engine.language import ENGLISH, LANGUAGES, PACK_PREFIX, Language, parse_language
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import Variant, variant_for
from wordle_tui.errors import BadInputError
from wordle_tui.play.history import History


def available_languages(history: History) -> list[Language]:
    """Return the languages that the player can choose from: those shipped, then their packs."""
    from wordle_tui.play.packs import pack_languages

    return [*LANGUAGES.values(), *pack_languages(history.store)]


def language_in_use(history: History) -> Language:
    """Return the language that is meant where none is named."""
    if (code := history.settings.language) in LANGUAGES:
        return LANGUAGES[code]
    from wordle_tui.play.packs import language_added_in, listed_language

    name = code.removeprefix(PACK_PREFIX)
    return listed_language(history.store, name) or language_added_in(history.store, name)


def shipped_language_in_use(history: History) -> Language:
    """Return the language in use, or in place of a pack the language that it was added in."""
    return without_pack(history, language_in_use(history))


def without_pack(history: History, language: Language) -> Language:
    """Return `language`, or in place of a pack, which has no coach or challenges, its language."""
    if not language.is_pack:
        return language
    from wordle_tui.play.packs import language_added_in

    return language_added_in(history.store, language.name)


def use_language(history: History, language: Language) -> None:
    """Make `language` the one in use, in later runs too."""
    history.preferences.change("language", language.code)


def own_language(history: History, variant: Variant, mode: Mode) -> Language:
    """Return the language whose daily the player of a game would go on to.

    That is the game's, unless a friend or the Times chose it, or it is a pack that was removed.
    """
    if mode in (Mode.CHALLENGE, Mode.NYT):
        return language_in_use(history)
    if variant.language.is_pack:
        from wordle_tui.play.packs import listed_language

        listed = listed_language(history.store, variant.language.name)
        if not history.store.read_error:  # A locked file reads as empty.
            return listed or language_in_use(history)
    return variant.language


def language_to_offer(history: History) -> Language | None:
    """Return the language of the player's locale, if it is shipped and they have chosen none."""
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    # Windows sets no variable, and names its locales as in Spanish_Spain.
    name = re.split("[_.@-]", next(variables, None) or locale.setlocale(locale.LC_CTYPE))[0]
    found = next((each for each in LANGUAGES.values() if name in (each.code, each.name)), ENGLISH)
    return None if found == ENGLISH or history.preferences.is_set("language") else found


class VariantChoice(NamedTuple):
    """The parts of a variant that a player named. Each that they left out is None."""

    language: str | None = None
    length: int | None = None
    boards: int | None = None
    pack: str | None = None

    @property
    def is_empty(self) -> bool:
        return all(part is None for part in self)

    def language_in(self, history: History, *, packs: bool = True) -> Language:
        """Return the language that was named, or else the one in use.

        A length that the language in use lacks means English, which has every length. A pack
        in use gives way to its language for any length or number of boards, or if `packs` is
        false, as it is for a command that takes none.
        """
        if self.pack is not None:
            from wordle_tui.play.packs import find_pack

            return find_pack(history.store, self.pack)
        if self.language:
            return parse_language(self.language)
        pack_fits = packs and not (self.length or self.boards)
        in_use = language_in_use(history) if pack_fits else shipped_language_in_use(history)
        return in_use if self.length in (None, *in_use.lexicons) else ENGLISH

    def variant_in(self, history: History, *, packs: bool = True) -> Variant:
        """Return the variant that is meant, or raise `BadInputError` if there is none."""
        if self.pack is not None and self.length:
            raise BadInputError("Each puzzle of a pack is as wide as its answer. Drop --length.")
        return variant_for(self.length, self.boards or 1, self.language_in(history, packs=packs))
