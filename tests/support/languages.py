"""Small languages that are held in memory, as a player's pack is."""

from wordle_tui.engine.language import Language
from wordle_tui.lexicon import Alphabet, ListLexicon


def language_with(alphabet: Alphabet, words: str, *, any_guess: bool = False) -> Language:
    """Return a language whose answers are `words`, which may differ in length."""
    lexicons = {}
    for length in {len(word) for word in words.split()}:
        answers = dict.fromkeys(word for word in words.split() if len(word) == length)
        guesses = None if any_guess else ListLexicon(length, alphabet, answers)
        lexicons[length] = ListLexicon(length, alphabet, answers, guesses)
    edition = f"{alphabet.letters} {words} {any_guess}"
    return Language("test", "Test", alphabet, lexicons, mixes_lengths=True, edition=edition)
