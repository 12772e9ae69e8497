"""The commands that start a game, and `wordle share`."""

import sys
from functools import partial

import click

from wordle_tui.cli.history import history_for_command, history_for_playing, saved_language
from wordle_tui.cli.launch import launch
from wordle_tui.cli.named_games import finished_game, named_game, named_times_game, record_to_review
from wordle_tui.cli.options import check_times_variant, playing_options, variant_options
from wordle_tui.cli.streams import can_run_app, print_err, print_out, read_line
from wordle_tui.cli.terminal import is_terminal, supports_escapes
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.series import Series
from wordle_tui.errors import WordleError
from wordle_tui.features.game.start import start_game
from wordle_tui.lexicon import AdviceWords
from wordle_tui.play import clock, puzzles
from wordle_tui.play.clipboard import copy_report, copy_to_system
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.terminal import copy_sequence
from wordle_tui.text.share import SharedReview, share_text, times_share_text


@click.command(epilog="Example: wordle practice --hard --seed 7")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same word.")
@variant_options()
@playing_options
def practice(
    seed: int | None, choice: VariantChoice, difficulty: Difficulty | None, plain: bool
) -> None:
    """Play a random answer, or resume an unfinished one."""
    start_game(
        lambda history: puzzles.practice(history, seed, choice.variant_in(history)),
        difficulty,
        plain,
        launch,
    )


@click.command(epilog="Example: wordle archive 4 March")
@click.argument("when", nargs=-1, metavar="[DATE|N|yesterday]")
@variant_options()
@playing_options
def archive(
    when: tuple[str, ...], choice: VariantChoice, difficulty: Difficulty | None, plain: bool
) -> None:
    """Play a past puzzle, or open the calendar."""
    if when:
        start_game(lambda history: named_game(history, when, choice), difficulty, plain, launch)
    elif plain or not can_run_app():
        from wordle_tui.features.game.line_mode import print_archive

        with history_for_command() as history:
            print_archive(history, choice.variant_in(history))
    else:
        from wordle_tui.features.game.screens.archive import ArchiveScreen

        clock.todays_puzzle()  # Refuses a clock that is before the first puzzle.
        with history_for_playing() as history:
            launch(
                history,
                partial(
                    ArchiveScreen, history, choice.variant_in(history), difficulty_flag=difficulty
                ),
            )


@click.command(epilog="Example: wordle challenge abide")
@click.argument("word", required=False)
@variant_options(length=False, boards=False, pack=False)
def challenge(word: str | None, choice: VariantChoice) -> None:
    """Print a code for a friend to play. Asks for the word, unseen, if none is given."""
    if word is None and is_terminal(sys.stdin):
        word = click.prompt("Your word (it won't show)", hide_input=True, err=True)
    code = puzzles.challenge_code(
        (read_line() or "") if word is None else word, saved_language(choice, packs=False)
    )
    print_out(code)
    if is_terminal(sys.stdout):
        print_err(f"Your friend plays it with: wordle play {code}")


@click.command("play", epilog=f"Example: wordle play {code_for('abide')}")
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@playing_options
def play_code(code: tuple[str, ...], difficulty: Difficulty | None, plain: bool) -> None:
    """Play a friend's code. Any text that holds one will do."""
    from wordle_tui.text.codes import find_code

    found = find_code(" ".join(code))
    start_game(lambda history: puzzles.by_code(history, found), difficulty, plain, launch)


@click.command(epilog="Example: wordle share --last --review --copy")
@click.argument("when", nargs=-1, metavar="[DATE|N]")
@click.option("--last", is_flag=True, help="The game that you finished last, in any mode.")
@click.option(
    "--mode",
    type=click.Choice(Series, case_sensitive=False),
    help="With nyt, a game of the Times that you logged.",
)
@click.option("--review", is_flag=True, help="Add the words left, and your skill and luck.")
@click.option("--copy", is_flag=True, help="Copy it to the clipboard too.")
@variant_options()
def share(
    when: tuple[str, ...],
    last: bool,
    mode: Series | None,
    review: bool,
    copy: bool,
    choice: VariantChoice,
) -> None:
    """Print the emoji grid of a finished game, today's by default."""
    with history_for_command() as history:
        if mode is Series.NYT:
            check_times_variant(choice)
            game = named_times_game(history, when, last)
            record = record_to_review(game) if review else None
        else:
            record = finished_game(history, when, last, choice)
        settings = history.settings
    if record:
        shared = _shared_review(record, settings.advice) if review else None
        text = share_text(record, settings.squares, shared)
    else:
        text = times_share_text(game.share(), settings.squares)
    print_out(text)
    if copy:
        _copy(text)


def _shared_review(record: GameRecord, advice_words: AdviceWords) -> SharedReview:
    """Review a game for its share text. Raise `WordleError` if it has no review."""
    if not record.reviewable:
        raise WordleError("That game has no review. Share it without --review.")

    from wordle_tui.analysis.multi_board import review_boards
    from wordle_tui.analysis.review import review_game
    from wordle_tui.solver.lists import shipped_lists

    lists = shipped_lists(record.variant, advice_words)
    if record.variant.boards > 1:
        return review_boards(lists, record.guesses, record.answers).share_figures
    return review_game(record.game(), lists, record.hints).share_figures


def _copy(text: str) -> None:
    """Copy `text` by OSC 52 and through the system clipboard, and report how it went."""
    terminal = next(
        (stream for stream in (sys.stderr, sys.stdout) if supports_escapes(stream)), None
    )
    if terminal:
        print(copy_sequence(text), end="", file=terminal, flush=True)
    copied = copy_to_system(text)
    if not copied and not terminal:
        raise WordleError("No clipboard took the text. On Linux, install xclip or wl-clipboard.")
    print_err(copy_report(copied))
