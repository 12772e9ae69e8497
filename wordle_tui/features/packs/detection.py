"""Tells which of the shipped languages a pack's words are in."""

from wordle_tui.engine.language import LANGUAGES, Language
from wordle_tui.engine.pack import Pack, small_letters
from wordle_tui.lexicon import A_TO_Z, ALTERNATIVES, CLASSIC_LENGTH

# The letters beyond A to Z with which each language is written, by its code.
_ACCENTED_LETTERS = {
    "en": "", "es": "áéíóúüñ", "fr": "àâæçéèêëîïôùûüÿ", "de": "äöüß", "pt": "áàâãçéêíóôõúü",
    "nl": "áäéèêëíïóöúü",
}  # fmt: skip
# Without an accent to go by, one word could be a loan.
_MIN_PLAIN_WORDS = 2


def likely_language(pack: Pack) -> Language | None:
    """Return the language that has a pack's accents and knows most of its words, if one stands out.

    Only five-letter words count, since they are all that every language lists.
    """
    written = (spelling or word for word, spelling in zip(pack.words, pack.spellings, strict=True))
    words = [small_letters(each) for text in written for each in text.split(ALTERNATIVES)]
    accents = set("".join(words)).difference(A_TO_Z.letters)
    scores = {
        language: _familiarity(words, language, 1 if accents else _MIN_PLAIN_WORDS)
        for code, language in LANGUAGES.items()
        if accents.issubset(_ACCENTED_LETTERS[code])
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
