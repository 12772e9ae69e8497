"""Turns whatever goes wrong in a command into one line and an exit status."""

import os
import signal
import stat
import sys
from collections.abc import Callable
from contextlib import suppress

from wordle_tui.cli.streams import print_notice, redirect_to_null
from wordle_tui.errors import BadInputError, WordleError

FAILED, BAD_INPUT = 1, 2


def exit_status_of(command: Callable[[], int | None]) -> int:
    """Run `command`, print any error, and return the status to exit with."""
    try:
        _refuse_output_to_stats_file()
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
        from wordle_tui.cli.crash_report import print_crash_report

        print_crash_report(error)
        return FAILED


def _refuse_output_to_stats_file() -> None:
    """Raise if the output is redirected into the stats file or one of its backups."""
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
