"""The game and the archive a line at a time, in words that a screen reader can speak."""

import sys
from collections.abc import Callable
from itertools import groupby

from wordle_tui.analysis.hints import hint_text
from wordle_tui.cli import line_mode
from wordle_tui.cli.history import print_notices
from wordle_tui.cli.line_mode import describe_boards, describe_last_guess, describe_letters_by_board
from wordle_tui.cli.options import flags_for
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant, number_word
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import PACK_SOURCE, capitals
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.languages import language_in_use, language_to_offer
from wordle_tui.play.puzzles import archive_days
from wordle_tui.play.session import ALWAYS_NORMAL, GameSession, StaleMoveError
from wordle_tui.play.statistics import statistics_for
from wordle_tui.text.phrases import HINT_QUESTIONS, MONTHS, SPELLING_RULES, and_list, plural, praise

_OWN_WORD = "The word is this game's own, not the New York Times's."
_HELP = """\
{goal} Green is a letter in its place, \
yellow a letter that belongs elsewhere, and gray a letter that the answer has no more of.
:letters says what is known of each letter.
:board repeats your rows.
:hint gives the next hint, and :hint with a number gives that one. {hints}
{difficulty}
:stats gives your statistics.
:giveup ends the game as a loss, and tells the answer.
:quit stops and keeps the game."""


class LineMode:
    """The loop that reads guesses and commands for one game, and prints the replies."""

    def __init__(self, session: GameSession) -> None:
        self._session = session
        self._history = session.history
        self._quit = False
        self._saving = True
        self._announced_name = self._name
        # The command that awaits a yes on the next line, and the action that a yes runs.
        self._pending: tuple[str, Callable[[], None]] | None = None

    def run(self) -> None:
        print_notices(self._history)
        if self._session.flag_warning:
            print_err(f"wordle: {self._session.flag_warning}.")
        if self._session.record.over:
            print_out(self._session.share_text())
            return
        self._print_introduction()
        while (
            not (self._session.record.over or self._quit)
            and (line := self._read_line()) is not None
        ):
            if line:
                self._respond(line)
        if self._session.record.over:
            self._print_result()
        print_notices(self._history)

    def _print_introduction(self) -> None:
        session = self._session
        day = f", {session.date_text}" if session.date_text else ""
        rules = f"{session.difficulty} difficulty"
        if len(session.boards) > 1:
            rules = f"{session.variant.rows} rows"
        if session.variant.language.mixes_lengths:
            rules = f"{number_word(session.variant.length)} letters, {rules}"
        own_word = f" {_OWN_WORD}" if session.mode is Mode.DAILY and self._is_newcomer() else ""
        print_out(f"{self._name}{day}, {rules}.{own_word} Type a guess, or :help.")
        if (
            own_word
            and session.variant == CLASSIC
            and (offered := language_to_offer(self._history))
        ):
            print_out(f"For {offered.name} words, run wordle settings language {offered.code}.")
        if session.record.guesses:
            self._print_boards()
        yesterday = puzzles.unfinished_yesterday(self._history, session.variant)
        if yesterday and yesterday.slot != session.record.slot and session.mode is Mode.DAILY:
            flags = flags_for(session.variant, language_in_use(self._history))
            command = f"wordle archive yesterday{flags}"
            print_out(f"Yesterday's puzzle can still count: finish it with {command}.")

    def _is_newcomer(self) -> bool:
        """Return whether the player has yet to see the app's welcome or to finish a daily."""
        history = self._history
        return not (
            history.preferences.welcomed() or history.games.daily_wins(self._session.variant)
        )

    @property
    def _name(self) -> str:
        return ", ".join(self._session.names)

    def _read_line(self) -> str | None:
        """Read the next line, first reporting if saving has stopped or resumed."""
        error = self._history.store.error
        if self._saving != (error is None):
            self._saving = error is None
            print_err(f"wordle: Not saving. {error}" if error else "wordle: Saving again.")
        prompt = line_mode.guess_prompt(len(self._session.guesses), self._session.variant.rows)
        return line_mode.read_reply("Yes or no: " if self._pending else prompt)

    def _respond(self, line: str) -> None:
        pending, self._pending = self._pending, None
        try:
            # Giving the same command again is a yes too.
            if pending and line.lower() in ("y", "yes", ":y", ":yes", pending[0]):
                pending[1]()
            elif pending and line.lower() in ("n", "no", ":n", ":no"):
                print_out("Nothing changed.")
            elif line.startswith(":"):
                self._run_command(line.lower())
            else:
                self._offer_guess(line)
        except StaleMoveError as error:
            print_out(f"{error}, so that was not played.")
            self._print_boards()
        except BadInputError as error:
            line_mode.print_refusal(line, error, self._session.variant)
        self._announce_new_day()

    def _announce_new_day(self) -> None:
        """Say if the date has replaced the puzzle, or has made it an archive game."""
        if self._announced_name != self._name:
            self._announced_name = self._name
            print_out(f"It is a new day, so this is now {self._name}.")

    def _run_command(self, line: str) -> None:
        match line[1:].split():
            case [name] if f":{name}" in line_mode.HELP:
                print_out(_help_text(self._session))
            case [name] if f":{name}" in line_mode.QUIT:
                self._quit = True
            case ["giveup"] | ["give", "up"]:
                self._offer_to_give_up(line)
            case ["letters"]:
                print_out(describe_letters_by_board(self._session.record))
            case ["board"]:
                self._session.reload()
                self._print_boards()
            case ["stats"]:
                self._print_statistics()
            case ["hint", *choice]:
                if self._session.past_midnight:  # A blank board moves on, as it does for a guess.
                    self._session.reload()
                    self._announce_new_day()
                self._offer_hint(line, self._parse_hint(" ".join(choice)))
            case [name] | ["difficulty", name] if name in list(Difficulty):
                self._offer_difficulty(line, Difficulty(name))
            case _:
                line_mode.print_unknown_command(line)

    def _parse_hint(self, name: str) -> HintKind:
        """Return the hint with this number or name. With no name, return the next one."""
        offered = self._session.offered_hints
        if not name:
            untaken = (kind for kind in offered.values() if not self._session.record.has_hint(kind))
            return next(untaken, HintKind.CANDIDATES)
        for number, kind in offered.items():
            if name in (str(number), kind):
                return kind
        choices = f"Choose from {min(offered)} to {max(offered)}"
        raise BadInputError(f"{quoted(name)} is not a hint in this game. {choices}.")

    def _offer_guess(self, line: str) -> None:
        """Play a guess, with a warning if it is a repeat. At a terminal, a repeat asks first."""
        session = self._session

        def play() -> None:
            session.guess(line)
            self._announce_new_day()
            print_out(describe_last_guess(session.record))

        word = session.variant.alphabet.fold(line)
        if word in session.guesses and not session.refusal(line):
            warning = f"Already guessed, on row {session.guesses.index(word) + 1}."
            if is_terminal(sys.stdin):
                self._confirm(line, f"{warning} Play it again?", play)
                return
            print_out(warning)
        play()

    def _offer_hint(self, line: str, kind: HintKind) -> None:
        def give() -> None:
            self._session.take_hint(kind)
            print_out(
                f"Hint: {hint_text(kind, self._session.record, self._history.settings.advice)}"
            )

        if self._session.first_daily_hint:
            self._confirm(line, "Hints are counted in your share text. Take one?", give)
        else:
            give()

    def _offer_difficulty(self, line: str, difficulty: Difficulty) -> None:
        def change() -> None:
            self._session.set_difficulty(difficulty)
            later = "" if self._session.guesses else ", for this game and the ones after it"
            print_out(f"The difficulty is {difficulty}{later}.")

        if self._session.would_lower(difficulty):
            self._confirm(line, f"Lower this game to {difficulty}? It can't go back.", change)
        else:
            change()

    def _offer_to_give_up(self, line: str) -> None:
        def give_up() -> None:
            self._session.give_up()
            if not self._session.record.over:
                print_out("That word had no guess, so here is another.")

        if warning := self._session.give_up_warning:
            self._confirm(line, f"{warning} Give up?", give_up)
        else:
            give_up()

    def _confirm(self, line: str, question: str, action: Callable[[], None]) -> None:
        """Ask a yes-or-no question. `action` runs if the next line is a yes."""
        print_out(f"{question} Type yes or no.")
        self._pending = (line.lower(), self._session.pin(action))

    def _print_boards(self) -> None:
        print_out(describe_boards(self._session.record))

    def _print_statistics(self) -> None:
        mode = self._session.mode
        _, summary, streaks = statistics_for(self._history, mode, self._session.variant)
        line = f"{mode.title()}: {plural(summary.played, 'game')} played, {summary.won:,} won."
        if streaks is not None:
            line += f" Streak {streaks.current}, best {streaks.best}."
        print_out(line)

    def _print_result(self) -> None:
        session = self._session
        rows = plural(len(session.record.guesses), "guess", "guesses")
        verdict = "You gave up." if session.record.gave_up else "Out of guesses."
        if session.record.won:
            verdict = f"{praise(session.record)}! You won in {rows}."
        answers = session.record.answers
        were = "answer was" if len(answers) == 1 else "answers were"
        print_out(f"{verdict} The {were} {and_list([capitals(answer) for answer in answers])}.")
        for answer in answers:
            if (meaning := session.variant.lexicon.definition(answer)) and meaning.meaning:
                name = "Meaning" if len(answers) == 1 else capitals(answer)
                if meaning.spelling:
                    name = f"Meaning of {meaning.spelling}"
                if meaning.source != PACK_SOURCE:
                    name += f" ({meaning.part_of_speech}, {meaning.credit})"
                print_out(f"{name}: {meaning.meaning.removesuffix('.')}.")
        self._print_statistics()
        print_out(f"\n{session.share_text()}")


def _help_text(session: GameSession) -> str:
    variant = session.variant
    within = f"in {variant.rows} guesses, one a line"
    goal = f"Find the {number_word(variant.length)}-letter answer {within}."
    difficulty = (
        ":normal, :hard or :ultra sets the difficulty. After a guess it can only be lowered."
    )
    if variant.boards > 1:
        goal = (
            f"Find {number_word(variant.boards)} answers of {number_word(variant.length)} letters "
            f"{within}. A guess goes to every board that is not yet solved."
        )
        difficulty = f"{ALWAYS_NORMAL}."
    goal = f"{goal} {SPELLING_RULES.get(variant.language.code, '')}".rstrip()
    hints = " ".join(f"{n}: {HINT_QUESTIONS[kind]}" for n, kind in session.offered_hints.items())
    return _HELP.format(goal=goal, hints=hints, difficulty=difficulty)


def print_archive(history: History, variant: Variant) -> None:
    """Print a line for each month, naming only the days that were played."""
    played = archive_days(history, variant)
    days = {number: puzzle_date(number) for number in range(1, clock.todays_puzzle() + 1)}
    for (year, month), group in groupby(days, key=lambda n: (days[n].year, days[n].month)):
        numbers = list(group)
        games = [f"{n} {played[n]}" for n in numbers if n in played]
        unplayed = len(numbers) - len(games)
        summary = ", ".join([*games, f"{unplayed} unplayed"] if unplayed else games)
        print_out(f"{MONTHS[month - 1]} {year}, puzzles {numbers[0]} to {numbers[-1]}: {summary}.")
    flags = flags_for(variant, language_in_use(history))
    print_out(f"Play one with wordle archive{flags} and its number or date.")
