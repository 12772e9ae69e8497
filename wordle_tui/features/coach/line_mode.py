"""Drills in plain text, a line at a time, for screen readers and pipes."""

from collections.abc import Iterable

from wordle_tui.cli import line_mode
from wordle_tui.cli.line_mode import describe_letters, describe_row, describe_rows
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.engine.game import GuessError
from wordle_tui.features.coach.drill import Drill, drill_tally
from wordle_tui.features.coach.positions import DrillPosition
from wordle_tui.play.history import History

_HELP = """\
Play on from the rows shown, a guess a line. Each guess is graded at once. The first decides \
whether the position comes back another day.
:letters says what is known of each letter.
:board repeats the rows.
:next goes on to the next position.
:quit stops."""


class DrillLines:
    """A run of drills that reads guesses and commands a line at a time."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._quit = False

    def run(self, positions: Iterable[DrillPosition]) -> None:
        passes = []
        for number, position in enumerate(positions, start=1):
            drill = Drill(self._history, position)
            advice = " Type a guess, or :help." if number == 1 else ""
            print_out(f"Drill {number}, {position.difficulty} difficulty. {drill.origin}{advice}")
            self._play_drill(drill)
            passes.append(drill.passed)
            if self._quit:
                break
            print_out(f"{drill.ending}\n")
        print_out(drill_tally(passes))
        if self._history.store.error:
            print_err(f"wordle: Your drills were not saved. {self._history.store.error}")

    def _play_drill(self, drill: Drill) -> None:
        if drill.game.rows:
            _print_board(drill)
        print_out(drill.question)
        drill.prepare()
        while not (drill.game.over or self._quit):
            prompt = line_mode.guess_prompt(len(drill.game.rows), drill.game.variant.rows)
            line = line_mode.read_reply(prompt)
            match line_mode.QUIT[0] if line is None else line.lower():
                case typed if typed in line_mode.QUIT:
                    self._quit = True
                case "":
                    continue
                case ":next" | ":skip":
                    return
                case typed if typed in line_mode.HELP:
                    print_out(_HELP)
                case ":board":
                    _print_board(drill)
                case ":letters":
                    print_out(describe_letters(drill.game.rows, drill.game.variant.alphabet))
                case typed if typed.startswith(":"):
                    line_mode.print_unknown_command(typed)
                case typed:
                    _guess(drill, typed)


def _guess(drill: Drill, word: str) -> None:
    try:
        row = drill.guess(word)
    except GuessError as error:
        line_mode.print_refusal(word, error, drill.game.variant)
        return
    print_out(describe_row(len(drill.game.rows), row, drill.game.variant))
    grade = drill.grade()
    print_out(f"{grade.headline} {grade.sentence}")
    is_first = drill.passed is None
    drill.save_result(grade)
    if is_first and not drill.game.over:
        print_out(drill.next_step("type :next"))


def _print_board(drill: Drill) -> None:
    print_out(describe_rows(drill.game.rows, drill.game.variant))
