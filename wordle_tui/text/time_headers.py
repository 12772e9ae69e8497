"""Patterns for the time headers that begin chat messages.

They are matched but never parsed, since a puzzle's number gives its date.
"""

import re
from collections.abc import Sequence

_CLOCK = r"\d{1,2}(?:[:.：]| ?h ?)\d{2}(?:[:.]\d{2}| min \d{2} s)?"
# Whatever a language puts beside a time: a comma, klo, p. m., in the afternoon, 오전 and so on.
_WORDS = r"[^\d\n\t\[\];\"]{0,24}?"
_HALF_DAY = r"(?:[^\S\n\t]?(?i:[ap]\.?\s?m\b\.?|vorm\.|nachm\.|[上下]午|[صم]))?"
_DAY_AND_MONTH = r"\d{1,2}[./-] ?\d{1,2}\.?"
_DATE = (
    r"(?:\d{1,4}[./年년-] ?\d{1,2}[./月월-] ?\d{1,4}"
    r"|\d{1,2}[ ./-]{1,2}[^\W\d]{3,10}[ .,/-]{1,2}\d{2,4}"
    r"|[^\W\d]{3,10}\.? \d{1,2}, \d{4})"
)


def _whatsapp_header(date_time: str) -> re.Pattern[str]:
    ios = rf"\[{_WORDS}(?:{date_time}){_WORDS}\](?: -)?"
    android = rf"[^\W\d]{{0,2}} ?(?:{date_time})(?:{_HALF_DAY}:|{_WORDS}\s[-–])"
    return re.compile(rf"\n ?(?:{ios}|{android})[^\S\n]")


# These begin with a newline, which is quicker to search for than the start of a line.
WHATSAPP_EXPORT_HEADER = _whatsapp_header(
    rf"{_DATE}(?!\d){_WORDS}{_CLOCK}|{_CLOCK}(?!\d){_WORDS}{_DATE}"
)
# Some tools that save a chat put only a space between the time and the name.
WHATSAPP_BARE_HEADER = re.compile(rf"\n{_DATE},? {_CLOCK}{_HALF_DAY} (?![-–] )")
# Messages that are selected on a phone and copied have no year.
WHATSAPP_COPY_HEADER = re.compile(
    rf"\n\[(?:{_DAY_AND_MONTH}{_WORDS}{_CLOCK}|{_CLOCK}{_WORDS}{_DAY_AND_MONTH}){_WORDS}\] "
)

_TIME = re.compile(r"(?<!\d)\d{1,2}[:.]\d{2}(?!\d)")
_LAST_TIME = r"\d{1,2}:\d{2}(?::\d{2})?(?:\s?[ap]\.?\s?m\.?)?\s*$"
_HEADER = re.compile(
    "|".join(
        [
            # [7:05 AM] Name, and Name, [3/3/26 7:05]
            rf"\[[^\[\]]{{0,30}}{_TIME.pattern}[^\[\]]{{0,30}}\]",
            # A date and time in an unknown format, and then - Name:
            rf"^.{{0,40}}\d\D{{1,16}}{_TIME.pattern}.{{0,20}}\s[-–]\s.{{1,100}}:",
            # Name — Today at 7:05 AM
            rf"—\s.{{0,30}}{_TIME.pattern}.{{0,8}}$",
            # A time by itself, or after a gap or a date
            rf"(?:^|\s\s|\t|\d{{4}},?\s|\b(?-i:Today|Yesterday) at ){_LAST_TIME}",
        ]
    ),
    re.IGNORECASE,
)
_LONGEST_HEADER = 200
_LABEL = re.compile(r"[^\W\d][^\n:]{0,60}[:,]\s*$")
_LONGEST_LABEL = 100


def has_time_header(text: str) -> bool:
    """Return whether any line looks like the name and time above a message, in any app."""
    return any(
        _HEADER.search(line[:_LONGEST_HEADER]) for line in text.split("\n") if _TIME.search(line)
    )


def looks_like_chat(prefixes: Sequence[str]) -> bool:
    """Return whether the text before each of some share texts suggests that they have senders."""
    labels = {label[0].strip() for t in prefixes if (label := _LABEL.search(t[-_LONGEST_LABEL:]))}
    times = sum(bool(re.search(r"\d:\d{2}", prefix)) for prefix in prefixes)
    # One remark may contain a time or end in a colon or a comma, but several suggest a chat.
    return any(map(has_time_header, prefixes)) or times > 1 or len(labels) > 1
