"""Phrases that compare a guess with the best one, by their letters and the words they leave."""

from collections import Counter
from collections.abc import Collection, Sequence

from wordle_tui.analysis.letter_stats import letter_stats
from wordle_tui.analysis.mistakes import FEW_WORDS
from wordle_tui.analysis.scorer import Choice
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import and_list, plural

# A letter is rare if at most this share of the words left have it.
RARE_SHARE = 0.25
# A letter is blamed only if it splits off at most this share of the words that its rival does.
_RIVAL_SHARE = 2 / 3
_MAX_LETTERS_NAMED = 3
_MAX_LETTERS_COUNTED = 2


def format_count(count: int) -> str:
    """Format a count, in words if it is under ten."""
    return number_word(count) if count < 10 else f"{count:,}"


def format_words(words: Sequence[str]) -> str:
    """Format words or letters in capitals, such as `ABIDE and ASIDE`."""
    return and_list([capitals(word) for word in words])


def format_share(count: int, words: Sequence[str]) -> str:
    """Format a small count of the words left, such as `only 3 of the 40 words`."""
    return f"{f'only {count:,}' if count else 'none'} of the {len(words):,} words"


def shared_shape(words: Sequence[str]) -> str:
    """Return the letters that all the words have in the same place, such as `_O_ER`."""
    places = [set(letters) for letters in zip(*words, strict=True)]
    return capitals("".join(min(letters) if len(letters) == 1 else "_" for letters in places))


def largest_group(guess: str, words: Sequence[str]) -> int:
    """Return the most of `words` to which `guess` gives the same colours."""
    return max(Counter(row_for(guess, word) for word in words).values())


def compare_letters(choice: Choice, excused: Collection[str] = ()) -> tuple[str, str] | None:
    """Return a fault and a remedy: the guess's rare new letters, and the best guess's common ones.

    The remedy may be empty. Return None if no letter outside `excused` is to blame.
    """
    stats = letter_stats(choice.situation.candidates)
    new = choice.situation.known.new_letters(choice.guess)
    own = [letter for letter in new if letter not in choice.best.guess and letter not in excused]
    rivals = _splitting_letters(choice, stats.words)[:_MAX_LETTERS_COUNTED]
    rare = [
        (capitals(letter), stats.words_with[letter])
        for letter, rival in zip(
            sorted(own, key=stats.words_with.__getitem__), rivals, strict=False
        )
        if stats.words_with[letter]
        <= min(RARE_SHARE * len(stats.words), _RIVAL_SHARE * stats.evenness(rival))
    ]
    if not rare:
        return None
    (first, count), *others = rare
    rest = "".join(f", and {letter}, which {f'{n:,}' if n else 'none'} had" for letter, n in others)
    fault = f"tried {first}, which {format_share(count, stats.words)} had{rest}"
    return fault, describe_remedy(choice, more_than=rare[-1][1])


def describe_remedy(choice: Choice, more_than: int = 0) -> str:
    """Describe the letters that only the best guess tests, and what they do to the words left.

    A letter is given with its count only if `more_than` that many words have it.
    """
    stats = letter_stats(choice.situation.candidates)
    if len(stats.words) <= FEW_WORDS:
        return describe_split(choice, stats.words)
    counts = [
        (capitals(letter), stats.words_with[letter])
        for letter in _splitting_letters(choice, stats.words)[:_MAX_LETTERS_COUNTED]
        if stats.words_with[letter] > more_than
    ]
    if not counts:
        return ""
    (first, count), *others = counts
    rest = "".join(f" and {letter} (in {n:,})" for letter, n in others)
    return f"tests {first} (in {plural(count, 'word')}){rest}"


def describe_split(choice: Choice, words: tuple[str, ...]) -> str:
    """Describe how far the best guess tells `words` apart, and with which letters."""
    letters = _splitting_letters(choice, words)[:_MAX_LETTERS_NAMED]
    parts = [f"tests {format_words(letters)}"] if letters else []
    together = largest_group(choice.best.guess, words)
    if together < largest_group(choice.guess, words):
        count = format_count(len(words))
        parts.append(
            f"leaves at most {format_count(together)} of the {count} together"
            if together > 1
            else f"tells {f'all {count}' if len(words) > 2 else 'the two'} apart"
        )
    return ", ".join(parts)


def _splitting_letters(choice: Choice, words: tuple[str, ...]) -> list[str]:
    """Return the best guess's letters that the guess lacks and that split `words`, best first."""
    evenness = letter_stats(words).evenness
    lacking = (letter for letter in dict.fromkeys(choice.best.guess) if letter not in choice.guess)
    return sorted(filter(evenness, lacking), key=evenness, reverse=True)
