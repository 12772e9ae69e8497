"""Parses JSON that came from anywhere."""

import json

from wordle_tui.errors import BadInputError


def parse_json(text: str, kind: str, max_values: int, max_containers: int) -> object:
    """`kind` is such as `an export`. Parsed JSON can take thirty times its size in memory."""
    if text.count(",") > max_values or text.count("[") + text.count("{") > max_containers:
        raise BadInputError(f"it holds too many values to be {kind}.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInputError(f"it is not valid JSON at {place}. Mend it or export again.") from None
    except RecursionError:
        raise BadInputError(f"it is nested too deeply to be {kind}.") from None
    except ValueError:
        raise BadInputError(f"it holds a number too long to be in {kind}.") from None
