"""Tells which of the shipped languages a pack's words are in."""

from wordle_tui.engine.language import Language
from wordle_tui.engine.pack import Pack, languages_with_accents, small_letters
from wordle_tui.lexicon import ALTERNATIVES, CLASSIC_LENGTH

# Without an accent to go by, one word could be a loan.
_MIN_PLAIN_WORDS = 2


def likely_language(pack: Pack) -> Language | None:
    """Return the language that has a pack's accents and knows most of its words, if one stands out.

    Only five-letter words count, since they are all that every language lists.
    """
    written = (spelling or word for word, spelling in zip(pack.words, pack.spellings, strict=True))
    words = [small_letters(each) for text in written for each in text.split(ALTERNATIVES)]
    letters = "".join(words)
    scores = {
        language: _familiarity(words, language, _MIN_PLAIN_WORDS if letters.isascii() else 1)
        for language in languages_with_accents(letters)
    }
    best = [language for language, score in scores.items() if 0 < score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def _familiarity(words: list[str], language: Language, min_known: int) -> int:
    """Count the words that a language accepts, and its everyday ones twice. Return 0 for a few."""
    lexicon = language.lexicons[CLASSIC_LENGTH]
    tiles = [word for word in map(language.alphabet.fold, words) if len(word) == lexicon.length]
    known = list(filter(lexicon.allows, tiles))
    if len(known) < min_known or 2 * len(known) <= len(tiles):
        return 0
    return len(known) + len(lexicon.everyday.intersection(known))
