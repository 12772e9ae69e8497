"""Finds the entries of a pack's list, which may be a glossary or a dictionary too."""

import re
from itertools import groupby
from operator import attrgetter
from unicodedata import category

from wordle_tui.errors import quoted
from wordle_tui.text.names import strip_invisible
from wordle_tui.text.word_list import Entry, Notify, header_notice, read_entries

_HEADINGS = ("word", "words")
_QUOTES = "\"'“”‘’"
# Such as `3. enzyme - speeds up a reaction`. The meaning is optional.
_GLOSSARY_LINE = re.compile(
    r"(?:\d+[.)] *|[-•*] +)?(?P<word>[^,;|\t]+?)(?:(?: [-–—=] |: )(?P<meaning>.+))?"
)
# A Hunspell dictionary starts with its number of words, and has flags after a slash.
_HUNSPELL_COUNT = re.compile(r"\A\d+(?=\n(?:[^\s/]+\n)*[^\s/]+/)")
_HUNSPELL_FLAGS = re.compile(r"/.*")
_SPACE_IN_PHRASE = re.compile(r"(?<=\w) +(?=\w)")
_SEPARATOR = re.compile(r"[,;|\t]")
_MIN_ROWS_OF_PAIRS = 3


def find_entries(text: str, notify: Notify) -> list[Entry]:
    """Return a list's entries as they are written. Raise `BadInputError` if it is ambiguous."""
    text, is_hunspell = _HUNSPELL_COUNT.subn("", strip_invisible(text))
    if is_hunspell:
        text = _HUNSPELL_FLAGS.sub("", text)
    lines = {
        number: line
        for number, written in enumerate(text.split("\n"), start=1)
        if (line := written.strip()) and not line.startswith(("#", "//"))
    }
    if glossary := _glossary_entries(lines):
        return glossary
    for number, line in list(lines.items())[:1]:
        if line.lower() in _HEADINGS:
            notify(header_notice(number, line))
            text = "\n" * number + "\n".join(text.split("\n")[number:])
    notices: list[str] = []
    entries = read_entries(text, _is_word, notices.append)
    if not any(entry.meaning for entry in entries) and _has_phrases(lines):
        notices.clear()
        joined = read_entries(_SPACE_IN_PHRASE.sub("_", text), _is_word, notices.append)
        entries = [entry._replace(word=entry.word.replace("_", " ")) for entry in joined]
    for notice in notices:
        notify(notice)
    return _first_of_pairs(entries, lines, notify)


def _glossary_entries(lines: dict[int, str]) -> list[Entry]:
    """Return the entries if most lines have a dash or a colon before a meaning, or else none."""
    matches = {number: _GLOSSARY_LINE.fullmatch(line) for number, line in lines.items()}
    if 2 * sum(bool(match and match["meaning"]) for match in matches.values()) <= len(lines):
        return []
    return [
        Entry(number, match["word"].strip(_QUOTES + " "), (match["meaning"] or "").strip('", '))
        if match
        else Entry(number, lines[number])
        for number, match in matches.items()
    ]


def _has_phrases(lines: dict[int, str]) -> bool:
    """Return whether a space joins the words of one entry, as in `food chain`, or parts entries."""
    spaced = sum(bool(_SPACE_IN_PHRASE.search(line)) for line in lines.values())
    separated = sum(bool(_SEPARATOR.search(line)) for line in lines.values())
    return spaced > 0 and (2 * spaced <= len(lines) or 2 * separated > len(lines))


def _first_of_pairs(entries: list[Entry], lines: dict[int, str], notify: Notify) -> list[Entry]:
    """Return only the first column of a table of two, which are words and their translations."""
    rows = [list(row) for _, row in groupby(entries, key=attrgetter("line"))]
    pairs = [row for row in rows if len(row) > 1]
    is_pairs = all(len(row) == 2 and _SEPARATOR.search(lines.get(row[0].line, "")) for row in pairs)
    if not (is_pairs and len(pairs) >= _MIN_ROWS_OF_PAIRS and 2 * len(pairs) > len(rows)):
        return entries
    if rows[0] is not pairs[0] and not (title := rows[0][0]).word.islower():
        notify(header_notice(title.line, title.word))
        del rows[0]
    first, *others = (row[0] for row in rows)
    notify(
        f"line {pairs[0][0].line}: read only column 1, so not {quoted(pairs[0][1].word)}. "
        "To give meanings, head the columns word and meaning."
    )
    if first.word.islower() or not all(entry.word.islower() for entry in others):
        return [first, *others]
    notify(header_notice(first.line, first.word))
    return others


def _is_word(text: str) -> bool:
    """Return whether a cell is one word of any script, by which a table's words are found."""
    return text.isalpha() or (bool(text) and all(category(char)[0] in "LM" for char in text))
