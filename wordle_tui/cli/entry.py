"""Runs a command, and turns whatever goes wrong into one line and an exit status."""

import gc
import os
import re
import signal
import stat
import sys
from contextlib import suppress
from typing import NoReturn

import click

from wordle_tui.cli.root import wordle
from wordle_tui.cli.streams import prepare_streams, print_err, print_notice, redirect_to_null
from wordle_tui.cli.terminal import fix_colour_environment
from wordle_tui.engine.variant import LENGTHS
from wordle_tui.errors import BadInputError, WordleError

FAILED, BAD_INPUT = 1, 2


def main() -> NoReturn:
    # Starting up makes many objects and little garbage, so collecting often only wastes time.
    gc.set_threshold(200_000)
    prepare_streams()
    fix_colour_environment()
    # The solver does no linear algebra, and NumPy starts sooner without a pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Leave by an exception, so that unsaved games get a last try and the cursor comes back.
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        # A signal that is already ignored, as under `nohup`, stays so.
        if signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    try:
        _refuse_output_to_history()
        # On Windows, click would expand a pattern such as ?IGHT into file names.
        status = wordle.main(arguments, standalone_mode=False, windows_expand_args=False)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "wordle"
        return _fail(f"{_as_sentence(error)} See {command} --help.", BAD_INPUT)
    except WordleError as error:
        return _fail(str(error), BAD_INPUT if isinstance(error, BadInputError) else FAILED)
    except (click.Abort, KeyboardInterrupt):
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
    return int(status or 0)


def _as_sentence(error: click.UsageError) -> str:
    cause = " ".join(error.format_message().split())
    options = {parameter.name for parameter in error.ctx.command.params} if error.ctx else set()
    if "extra argument" in cause and options & {"name", "until", "value", "new"}:
        return f"{cause}. Put quotes around a value that has spaces."
    return cause if cause.endswith((".", "?", "?)")) else f"{cause}."


def _refuse_output_to_history() -> None:
    """As in `wordle export >> stats.sqlite3`."""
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
    """A traceback without variables, and with any word that could be an answer hidden."""
    import traceback

    word = f"[A-Za-z]{{{min(LENGTHS)},{max(LENGTHS)}}}"
    message = re.sub(f"(?<![A-Za-z_]){word}(?![A-Za-z_])", "#####", str(error))
    print_err(
        "wordle: this is a bug. Your guesses so far are kept. Please report it with these lines:"
    )
    for frame in traceback.extract_tb(error.__traceback__):
        print_err(f"  {frame.filename}:{frame.lineno} in {frame.name}")
    print_err(f"{type(error).__name__}: {message}")
