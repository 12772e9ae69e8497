"""Drills in plain text, a line at a time, for screen readers and pipes."""

from collections.abc import Iterable

from wordle_tui.cli import dialogue
from wordle_tui.cli.speech import letters_known, spoken, spoken_rows
from wordle_tui.cli.streams import say, warn
from wordle_tui.coach.exercises import Exercise
from wordle_tui.coach.grade import drill_tally
from wordle_tui.engine.game import GuessError
from wordle_tui.play.drill import Drill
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

    def run(self, positions: Iterable[Exercise]) -> None:
        passes = []
        for number, exercise in enumerate(positions, start=1):
            drill = Drill(self._history, exercise)
            advice = " Type a guess, or :help." if number == 1 else ""
            say(f"Drill {number}, {exercise.difficulty} difficulty. {exercise.origin}{advice}")
            self._play_drill(drill)
            passes.append(drill.passed)
            if self._quit:
                break
            say(f"{drill.ending}\n")
        say(drill_tally(passes))
        if self._history.fault:
            warn(f"wordle: Your drills were not saved. {self._history.fault}")

    def _play_drill(self, drill: Drill) -> None:
        if drill.game.rows:
            _print_board(drill)
        say(drill.question)
        drill.prepare()
        while not (drill.game.over or self._quit):
            prompt = dialogue.guess_prompt(len(drill.game.rows), drill.game.variant.rows)
            line = dialogue.ask(prompt)
            match dialogue.QUIT[0] if line is None else line.lower():
                case typed if typed in dialogue.QUIT:
                    self._quit = True
                case "":
                    continue
                case ":next" | ":skip":
                    return
                case typed if typed in dialogue.HELP:
                    say(_HELP)
                case ":board":
                    _print_board(drill)
                case ":letters":
                    say(letters_known(drill.game.rows))
                case typed if typed.startswith(":"):
                    dialogue.refuse_command(typed)
                case typed:
                    _guess(drill, typed)


def _guess(drill: Drill, word: str) -> None:
    try:
        row = drill.guess(word)
    except GuessError as error:
        dialogue.refuse(word, error)
        return
    say(spoken(len(drill.game.rows), row))
    grade = drill.grade()
    say(f"{grade.headline} {grade.sentence}")
    drill.keep(grade)


def _print_board(drill: Drill) -> None:
    say(spoken_rows(drill.game.rows))
