"""Finds the entries of a pack's list, which may be a glossary, a table or a dictionary too."""

import re
from contextlib import suppress
from unicodedata import category, normalize

from wordle_tui.engine.language import LENGTHS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.names import strip_invisible
from wordle_tui.text.tables import TableRow, column_name, read_table
from wordle_tui.text.word_list import Entry, Notify, header_notice, read_entries

# The lines of a text by number, without empty ones or comments.
Lines = dict[int, str]

# What people head the two columns with, in the shipped languages, Russian, Ukrainian and Greek.
_WORD_HEADINGS = re.compile(
    r"words?|terms?|vocabulary|palabras?|término|vocabulario|mots?|terme|vocabulaire|wort|wörter"
    r"|begriff|vokabeln?|palavras?|termo|vocabulário|woord|woorden|begrip|слово|слова|λέξη",
    re.IGNORECASE,
)
_MEANING_HEADINGS = re.compile(
    r"meanings?|definitions?|translations?|significado|definición|traducción|sens|signification"
    r"|définition|traduction|bedeutung|übersetzung|definição|tradução|betekenis|definitie"
    r"|vertaling|значение|перевод|значення|переклад|σημασία",
    re.IGNORECASE,
)
_QUOTES = "\"'“”‘’"
# Such as `3. enzyme - speeds up a reaction`. The meaning is optional.
_GLOSSARY_LINE = re.compile(
    r"(?:\d+[.)] *|[-•*] +)?(?P<word>[^,;|\t]+?)(?:(?: - |[–—=:])(?P<meaning>.+))?"
)
# A Hunspell dictionary starts with its number of words, and has flags after a slash.
_HUNSPELL_COUNT = re.compile(r"\A\d+(?=\n(?:[^\s/]+\n)*[^\s/]+/)")
_HUNSPELL_FLAGS = re.compile(r"/.*")
_SPACE_IN_PHRASE = re.compile(r"(?<=\w) +(?=\w)")
_PHRASE = re.compile(r"[^\W\d] [^\W\d]")
_SEPARATOR = re.compile(r"[,;|\t]")
_CELL = re.compile(r"[^,;|\t]+")
_ARTICLE = re.compile(
    r"\A(?:(?:to|the|an?|el|las?|los|una?|les?|une|der|die|das|eine?|os?|as|uma?|de|het|een) +"
    r"|l['’])(?=\w+\Z)",
    re.IGNORECASE,
)
# Such as the part of speech in `enzyme (n.)`.
_NOTE = re.compile(r"(?<=\w) \([^()]*\)\Z")
_SPANISH_MARKS = re.compile(r"\A[¡¿](.*)[!?]\Z")
_MIN_ROWS_OF_PAIRS = 3


def find_entries(text: str, notify: Notify) -> list[Entry]:
    """Return a list's entries. Raise `BadInputError` if it is ambiguous."""
    text, is_hunspell = _HUNSPELL_COUNT.subn("", normalize("NFC", strip_invisible(text)))
    if is_hunspell:
        text = _HUNSPELL_FLAGS.sub("", text)
    lines = {
        number: line
        for number, written in enumerate(text.split("\n"), start=1)
        if (line := written.strip()) and not line.startswith(("#", "//"))
    }
    entries = (
        _glossary_entries(lines)
        or _paired_entries(text, lines, notify)
        or _listed_entries(text, lines, notify)
    )
    return _bare_words(entries, notify)


def _glossary_entries(lines: Lines) -> list[Entry]:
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


def _paired_entries(text: str, lines: Lines, notify: Notify) -> list[Entry]:
    """Return the entries of a table of two columns of text that no heading names, or else none."""
    rows: list[TableRow] = []
    if _is_table(lines):
        with suppress(BadInputError):  # A stray quotation mark does no harm to a plain list.
            rows = [row for row in read_table(text).rows if row.line in lines]
    pairs = [row for row in rows if len(row.filled) > 1]
    if not _are_words_and_meanings(pairs) or 2 * len(pairs) <= len(rows):
        return []
    headers = [row for row in rows[: rows.index(pairs[0])] if not row.cell(0).islower()]
    if _is_header(pairs[0], pairs[1:]):
        headers.append(pairs[0])
    for header in headers:
        notify(header_notice(header.line, header.cell(0)))
        rows.remove(header)
    notify("column 2: read as the meanings. If that is wrong, head the columns word and meaning.")
    return [Entry(row.line, row.cell(0), row.cell(1)) for row in rows if row.cell(0)]


def _are_words_and_meanings(pairs: list[TableRow]) -> bool:
    """Return whether rows have a word and then a meaning, with no heading that says otherwise."""
    if not pairs or any(row.filled != row.cells[:2] for row in pairs):
        return False
    first, second = pairs[0].filled
    if _english_heading(first) == "meaning" or _english_heading(second) or first.startswith("["):
        return False
    # A column of numbers, or one that repeats itself, such as noun and verb, is neither.
    texts = [{row.cell(n) for row in pairs if re.match(r"\W*[^\W\d]", row.cell(n))} for n in (0, 1)]
    has_prose = any(" " in meaning for meaning in texts[1])
    enough = len(pairs) >= (2 if has_prose else _MIN_ROWS_OF_PAIRS)
    return enough and all(3 * len(column) > 2 * len(pairs) for column in texts)


def _is_header(row: TableRow, below: list[TableRow]) -> bool:
    """Return whether a row starts with a heading, or with a capital that the words below lack."""
    stands_out = row.cell(0)[0].isupper() and not any(each.cell(0)[0].isupper() for each in below)
    return stands_out or bool(_english_heading(row.cell(0)))


def _is_table(lines: Lines) -> bool:
    return 2 * sum(bool(_SEPARATOR.search(line)) for line in lines.values()) > len(lines)


def _listed_entries(text: str, lines: Lines, notify: Notify) -> list[Entry]:
    """Return the entries of a plain list, or of a table's column of words."""
    text = _with_english_header(text, lines, notify)
    notices: list[str] = []
    entries = read_entries(text, _is_word, notices.append)
    if not any(entry.meaning for entry in entries) and _has_phrases(lines):
        notices.clear()
        joined = read_entries(_SPACE_IN_PHRASE.sub("_", text), _is_word, notices.append)
        entries = [entry._replace(word=entry.word.replace("_", " ")) for entry in joined]
    for notice in notices:
        notify(notice)
    if _has_other_text(lines, entries) and not any(entry.meaning for entry in entries):
        notify("header: to show meanings, head their column meaning.")
    return entries


def _has_other_text(lines: Lines, entries: list[Entry]) -> bool:
    """Return whether a table gave a word a row, and most of its rows have a phrase too."""
    phrases = sum(bool(_PHRASE.search(line)) for line in lines.values())
    return _is_table(lines) and len(entries) <= len(lines) < 2 * phrases


def _with_english_header(text: str, lines: Lines, notify: Notify) -> str:
    """Return the text with a table's headings in English, or without a single column's heading."""
    if len(lines) < 2:
        return text
    written = text.split("\n")
    (first, heading), (_, below), *_ = lines.items()
    wide = (number for number, line in lines.items() if len(_CELL.findall(line)) > 1)
    # Only a capital or a second heading tells a heading such as Palabra from a word of the list.
    if _is_table(lines) and (number := next(wide, None)):
        header = written[number - 1]
        headings = set(map(_english_heading, _CELL.findall(header)))
        if not header.islower() or {"word", "meaning"} <= headings:
            written[number - 1] = _CELL.sub(lambda at: _english_heading(at[0]) or at[0], header)
    stands_out = heading.lower() in ("word", "words") or (below.islower() and not heading.islower())
    if stands_out and _WORD_HEADINGS.fullmatch(heading):
        notify(header_notice(first, heading))
        written[first - 1] = ""
    return "\n".join(written)


def _english_heading(cell: str) -> str:
    """Return `word` or `meaning` if a cell is that heading in some language, or else nothing."""
    name = column_name(cell)
    if _WORD_HEADINGS.fullmatch(name):
        return "word"
    return "meaning" if _MEANING_HEADINGS.fullmatch(name) else ""


def _has_phrases(lines: Lines) -> bool:
    """Return whether a space joins the words of one entry, as in `food chain`, or parts entries."""
    spaces = [len(_SPACE_IN_PHRASE.findall(line)) for line in lines.values()]
    # Where every line has a space, or half have several, the lines are runs of words.
    is_entry_a_line = 0 in spaces and 2 * sum(count > 1 for count in spaces) <= len(lines)
    return any(spaces) and (is_entry_a_line or _is_table(lines))


def _bare_words(entries: list[Entry], notify: Notify) -> list[Entry]:
    """Drop what a vocabulary puts round a word, as in `el perro`, `¡hola!` and `enzyme (n.)`."""
    bare = [
        entry if entry.word.isalpha() else entry._replace(word=_bare_word(entry.word))
        for entry in entries
    ]
    if changed := [(old, new) for old, new in zip(entries, bare, strict=True) if old != new]:
        (old, new), *others = changed
        alike = f", and {len(others):,} more like it" if others else ""
        notify(f"line {old.line}: read {quoted(old.word)} as {quoted(new.word)}{alike}.")
    return bare


def _bare_word(text: str) -> str:
    """Return the one word that an entry gives, or else the entry as it is."""
    word = _ARTICLE.sub("", _SPANISH_MARKS.sub(r"\1", _NOTE.sub("", text)))
    return word if word.isalpha() and len(word) in LENGTHS else text


def _is_word(text: str) -> bool:
    """Return whether a cell is one word of any script, by which a table's words are found."""
    return text.isalpha() or (bool(text) and all(category(char)[0] in "LM" for char in text))
