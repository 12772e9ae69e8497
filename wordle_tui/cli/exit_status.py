"""Turns whatever goes wrong in a command into one line and an exit status."""

import os
import re
import signal
import stat
import sys
from collections.abc import Callable
from contextlib import suppress

from wordle_tui.cli.streams import print_err, print_notice, redirect_to_null
from wordle_tui.engine.variant import LENGTHS
from wordle_tui.errors import BadInputError, WordleError

FAILED, BAD_INPUT = 1, 2


def exit_status_of(command: Callable[[], int | None]) -> int:
    """Run `command`, print any error, and return the status to exit with."""
    try:
        _refuse_output_to_history()
        return command() or 0
    except WordleError as error:
        return _fail(str(error), BAD_INPUT if isinstance(error, BadInputError) else FAILED)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OSError as error:
        redirect_to_null(sys.stdout)
        where = f" for {error.filename}" if error.filename else ""
        return _fail(
            f"{error.strerror or error}{where}. Check your files and redirections.", FAILED
        )
    except MemoryError:
        return _fail("Ran out of memory. Close other programs, or give a smaller file.", FAILED)
    except Exception as error:
        _report_crash(error)
        return FAILED


def _refuse_output_to_history() -> None:
    """Raise if the output is redirected into our data, as in `wordle export >> stats.sqlite3`."""
    for stream in (sys.stderr, sys.stdout):
        with suppress(OSError):
            if stat.S_ISREG((file := os.fstat(stream.fileno())).st_mode):
                from wordle_tui.storage.files import data_folder

                if data_folder().is_data_file(file):
                    redirect_to_null(stream)
                    raise BadInputError(
                        "The output leads to your stats file or a backup. Send it elsewhere."
                    )


def _fail(message: str, status: int) -> int:
    print_notice(message)
    return status


def _report_crash(error: Exception) -> None:
    """Print a traceback without variables, and with any word that could be an answer hidden."""
    import traceback

    word = f"[A-Za-z]{{{min(LENGTHS)},{max(LENGTHS)}}}"
    message = re.sub(f"(?<![A-Za-z_]){word}(?![A-Za-z_])", "#####", str(error))
    print_err(
        "wordle: this is a bug. Your guesses so far are kept. Please report it with these lines:"
    )
    for frame in traceback.extract_tb(error.__traceback__):
        print_err(f"  {frame.filename}:{frame.lineno} in {frame.name}")
    print_err(f"{type(error).__name__}: {message}")
