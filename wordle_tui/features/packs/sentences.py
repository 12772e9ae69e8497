"""What the commands and the screen say about a pack."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.pack import Pack, language_of, words_by_daily_key
from wordle_tui.engine.variant import lengths_text
from wordle_tui.errors import quoted
from wordle_tui.features.packs.reading import Reading
from wordle_tui.features.packs.schedule import ScheduledWord
from wordle_tui.features.packs.word_file import Cause, Skipped
from wordle_tui.lexicon import capitals
from wordle_tui.text.names import bidi_safe
from wordle_tui.text.phrases import and_list, plural

_ENTRIES_SHOWN = 5
_CHANGES_NAMED = 2


def contents(pack: Pack) -> str:
    """Return a phrase such as `12 Spanish words of four to seven letters, 9 with a meaning`."""
    is_named = pack.language != ENGLISH.code and not pack.letters
    noun = f"{LANGUAGES[pack.language].name} word" if is_named else "word"
    words = f"{plural(len(pack.words), noun)} of {_lengths(map(len, pack.words))}"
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
    known = f"the pack's words and {language} words"
    if listed == lengths:
        return f"Guesses are {known}."
    return f"Guesses of {_lengths(listed)} are {known}. At other lengths, any letters are accepted."


def own_alphabet(pack: Pack) -> str:
    """Return a sentence that lists the pack's own letters, or nothing if it has its language's."""
    letters = f"{len(pack.letters)} letters: {capitals(pack.letters)}"
    return f"It has its own alphabet, of {letters}." if pack.letters else ""


def report(reading: Reading, saved: Pack, replaced: Pack | None) -> list[str]:
    """Return the lines that say what was taken and skipped, and which guesses are accepted."""
    name = bidi_safe(saved.name)
    changes = _daily_changes(replaced, saved) if replaced else ""
    if replaced is None:
        outcome = f"Added the pack {name}: {contents(saved)}."
    elif replaced == saved:
        outcome = f"The pack {name} is unchanged: {contents(saved)}."
    else:
        before = plural(len(replaced.words), "word")
        outcome = f"Replaced the pack {name}, which had {before}. It now has {contents(saved)}."
    lines = [outcome, changes, *reading.notices, *_skipped_entries(reading.skipped)]
    lines += [own_alphabet(saved), accepted_guesses(saved), *_skipped_guesses(reading)]
    return list(filter(None, lines))


def schedule_line(scheduled: ScheduledWord) -> str:
    """Return a line such as `Wed 04 Mar  enzyme: speeds up a reaction`."""
    day, _, spelling, meaning = scheduled
    word = f"{spelling}: {bidi_safe(meaning)}" if meaning else spelling
    return f"{day:%a %d %b}  {word}"


def removal(pack: Pack) -> str:
    words = plural(len(pack.words), "word")
    return f"Removed the pack {bidi_safe(pack.name)}, with its {words}. Its games are kept."


def _daily_changes(old: Pack, new: Pack) -> str:
    """Return sentences on the words that a new list gains and loses, or nothing if it has none."""
    before, after = (words_by_daily_key(language_of(pack)) for pack in (old, new))
    changes = []
    for verb, words, others in (("gains", after, before), ("loses", before, after)):
        if only := [quoted(alike[0]) for key, alike in words.items() if key not in others]:
            named = and_list(only) if len(only) <= _CHANGES_NAMED else plural(len(only), "word")
            changes.append(f"{verb} {named}")
    if not changes:
        return ""
    return f"It {and_list(changes)}, so its dailies change. Send its players the new file."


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
