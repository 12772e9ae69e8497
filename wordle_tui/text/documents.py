"""A parser for untrusted JSON."""

import json

from wordle_tui.errors import BadInputError


def parse_json(text: str, expected: str, max_values: int, max_containers: int) -> object:
    """Parse JSON within size limits, or raise `BadInputError`.

    The limits matter because parsed JSON can take thirty times its size in memory. `expected` names
    the document in messages, such as `an export`.
    """
    if text.count(",") > max_values or text.count("[") + text.count("{") > max_containers:
        raise BadInputError(f"it holds too many values to be {expected}.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        location = f"line {error.lineno}, column {error.colno}"
        raise BadInputError(
            f"it is not valid JSON at {location}. Mend it or export again."
        ) from None
    except RecursionError:
        raise BadInputError(f"it is nested too deeply to be {expected}.") from None
    except ValueError:
        raise BadInputError(f"it holds a number too long to be in {expected}.") from None
