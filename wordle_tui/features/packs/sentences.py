"""What the commands and the screen say about a pack."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordle_tui.engine.language import LANGUAGES
from wordle_tui.engine.pack import Pack
from wordle_tui.engine.variant import lengths_text
from wordle_tui.errors import quoted
from wordle_tui.features.packs.reading import Cause, Reading, Skipped
from wordle_tui.lexicon import capitals
from wordle_tui.text.names import bidi_safe
from wordle_tui.text.phrases import and_list, plural

_ENTRIES_SHOWN = 5


def contents(pack: Pack) -> str:
    """Return a phrase such as `12 words of four to seven letters, 9 with a meaning`."""
    words = f"{plural(len(pack.words), 'word')} of {_lengths(map(len, pack.words))}"
    meanings = sum(map(bool, pack.meanings))
    if meanings == len(pack.words):
        return f"{words}, each with a meaning"
    return f"{words}, {meanings:,} with a meaning" if meanings else words


def accepted_guesses(pack: Pack) -> str:
    """Return the sentences that say which guesses a pack accepts."""
    lengths = set(map(len, pack.words))
    if pack.guesses:
        others = plural(len(set(pack.guesses).difference(pack.words)), "other word")
        bare = lengths.difference(map(len, pack.guesses))
        lack = f" That list has none of {_lengths(bare)}." if bare else ""
        return f"Guesses are the pack's words, and {others} from your list.{lack}"
    language = LANGUAGES[pack.language].name
    listed = {length for length in lengths if pack.language_lexicon(length)}
    if not listed:
        lacking = "in the pack's alphabet" if pack.letters else f"of {_lengths(lengths)}"
        return f"Any letters are accepted as a guess, as {language} has no words {lacking}."
    sentence = f"Guesses are the pack's words and {language} words."
    if unlisted := lengths - listed:
        sentence += f" For words of {_lengths(unlisted)}, any letters are accepted."
    return sentence


def own_alphabet(pack: Pack) -> str:
    """Return a sentence that lists the pack's own letters, or nothing if it has its language's."""
    letters = f"{len(pack.letters)} letters: {capitals(pack.letters)}"
    return f"It has its own alphabet, of {letters}." if pack.letters else ""


def report(reading: Reading, saved: Pack, replaced: Pack | None) -> list[str]:
    """Return the lines that say what was taken and skipped, and which guesses are accepted."""
    name = bidi_safe(saved.name)
    if replaced is None:
        outcome = f"Added the pack {name}: {contents(saved)}."
    elif replaced == saved:
        outcome = f"The pack {name} is unchanged: {contents(saved)}."
    else:
        before = plural(len(replaced.words), "word")
        outcome = f"Replaced the pack {name}, which had {before}. It now has {contents(saved)}."
    lines = [outcome, *reading.notices, *_skipped_entries(reading.skipped), own_alphabet(saved)]
    return [*filter(None, lines), accepted_guesses(saved), *_skipped_guesses(reading)]


def removal(pack: Pack) -> str:
    words = plural(len(pack.words), "word")
    return f"Removed the pack {bidi_safe(pack.name)}, with its {words}. Its games are kept."


def _skipped_entries(skipped: Sequence[Skipped]) -> list[str]:
    """Return a line with the total, then one for each cause with its first few entries."""
    lines = [f"Skipped {plural(len(skipped), 'entry', 'entries')}:"] if skipped else []
    for cause in Cause:
        if entries := [each.entry for each in skipped if each.cause is cause]:
            shown = [f"{quoted(word)} (line {line})" for line, word, _ in entries[:_ENTRIES_SHOWN]]
            more = [f"{len(entries) - len(shown):,} more"] if len(entries) > len(shown) else []
            lines.append(f"  {len(entries):,} {cause}: {and_list(shown + more)}.")
    return lines


def _skipped_guesses(reading: Reading) -> list[str]:
    counts = Counter(skipped.cause for skipped in reading.skipped_guesses)
    parts = [f"{counts[cause]:,} {cause}" for cause in Cause if counts[cause]]
    return [f"Of the guesses, skipped {and_list(parts)}."] if parts else []


def _lengths(lengths: Iterable[int]) -> str:
    """Return a phrase such as `five letters`, `four or six letters` or `four to eight letters`."""
    return f"{lengths_text(lengths)} letters"
