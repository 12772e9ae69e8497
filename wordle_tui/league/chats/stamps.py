"""The time stamps that begin messages. A puzzle's number gives its date, so none is understood."""

import re

_CLOCK = r"\d{1,2}(?:[:.：]| ?h ?)\d{2}(?:[:.]\d{2}| min \d{2} s)?"
# Whatever a language puts beside a time: a comma, klo, p. m., 오전 and so on.
_WORDS = r"[^\d\n\[\]]{0,16}?"
_DAY_AND_MONTH = r"\d{1,2}[./-] ?\d{1,2}\.?"
_DATE = (
    r"(?:\d{1,4}[./年년-] ?\d{1,2}[./月월-] ?\d{1,4}"
    r"|\d{1,2}[ ./-]{1,2}[^\W\d]{3,10}[ .,/-]{1,2}\d{2,4}"
    r"|[^\W\d]{3,10}\.? \d{1,2}, \d{4})"
)


def _whatsapp(stamp: str) -> re.Pattern[str]:
    ios = rf"\[{_WORDS}(?:{stamp}){_WORDS}\](?: -)?"
    android = rf"[^\W\d]{{0,2}} ?(?:{stamp}){_WORDS}(?:\s[-–]|:)"
    return re.compile(rf"\n ?(?:{ios}|{android})[^\S\n]")


# Both begin with the end of the line before, which is quicker to search for than a line's start.
WHATSAPP_EXPORT = _whatsapp(rf"{_DATE}(?!\d){_WORDS}{_CLOCK}|{_CLOCK}(?!\d){_WORDS}{_DATE}")
# Messages that are selected on a phone and copied have no year.
WHATSAPP_COPY = re.compile(
    rf"\n\[(?:{_DAY_AND_MONTH}{_WORDS}{_CLOCK}|{_CLOCK}{_WORDS}{_DAY_AND_MONTH}){_WORDS}\] "
)

_TIME = re.compile(r"(?<!\d)\d{1,2}[:.]\d{2}(?!\d)")
_LAST_TIME = r"\d{1,2}:\d{2}(?::\d{2})?(?:\s?[ap]\.?\s?m\.?)?\s*$"
_HEADER = re.compile(
    "|".join(
        [
            # [7:05 AM] Name, and Name, [3/3/26 7:05]
            rf"\[[^\[\]]{{0,30}}{_TIME.pattern}[^\[\]]{{0,30}}\]",
            # A stamp in a form that is not known, and then - Name:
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


def has_header(text: str) -> bool:
    """Whether a line looks like the name and time above a message, in any app's window."""
    return any(
        _HEADER.search(line[:_LONGEST_HEADER]) for line in text.split("\n") if _TIME.search(line)
    )


def has_time(text: str) -> bool:
    return bool(re.search(r"\d:\d{2}", text))
