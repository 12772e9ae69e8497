"""The questions that the game screen asks. It imports them when it first needs one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.record import GameRecord
from wordle_tui.play import puzzles
from wordle_tui.play.session import GameSession
from wordle_tui.text.phrases import NATIVE_NAMES
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog, Option

Move = Callable[[], None]

_RULES = {
    Difficulty.NORMAL: "any word",
    Difficulty.HARD: "use greens and yellows",
    Difficulty.ULTRA: "hard, and no gray letters",
}


class GameDialogs:
    """Asks the player about a game, and acts on the reply.

    `make_move` makes a move, shows its outcome and returns whether it was allowed.
    """

    def __init__(
        self, app: App[Any], session: GameSession, make_move: Callable[[Move], bool]
    ) -> None:
        self._app, self._session, self._make_move = app, session, make_move

    def warn_of_late_flag(self) -> None:
        self._app.push_screen(Dialog[None]("Difficulty", f"{self._session.flag_warning}."))

    def offer_language(self, offered: Language) -> None:
        """Ask a newcomer whether to play in `offered` or in English."""

        def chosen(language: Language | None) -> None:
            self._app.post_message(messages.ChangeLanguage(language or ENGLISH))

        text = "Which words would you like to guess? The menu can change this later."
        choices = [
            Option(each.name, each, NATIVE_NAMES.get(each.code, "")) for each in (offered, ENGLISH)
        ]
        self._app.push_screen(Dialog(f"Play in {offered.name}?", text, choices), chosen)

    def offer_yesterday(self, game: GameRecord) -> None:
        """Ask whether to finish yesterday's `game` first."""
        history = self._session.history

        def answered(agreed: bool | None) -> None:
            if agreed:
                session = GameSession(history, game)
                session.reload()
                self._app.post_message(messages.ShowGame(session))

        stake = "It still counts today."
        if streak := puzzles.streak_at_stake(history, game):
            stake = f"Win it today to keep your streak of {streak}."
        text = f"Puzzle {game.puzzle} is unfinished. {stake}"
        choices = [Option("Finish yesterday's puzzle", True), Option("Go to today's", False)]
        self._app.push_screen(Dialog("Yesterday's puzzle", text, choices), answered)

    async def take_hint(self, kind: HintKind) -> None:
        """Take a hint, asking first if it is a daily's first."""
        question = None
        if self._session.first_daily_hint:
            text = "Your share text for this puzzle will say how many hints you took."
            choices = [Option("Take the hint", True), Option("Not now", False)]
            question = Dialog("Take a hint?", text, choices, start_index=1)
        await self._confirm(partial(self._session.take_hint, kind), question)

    async def choose_difficulty(self) -> None:
        session = self._session
        check_unchanged = session.pin(lambda: None)

        async def chosen(level: Difficulty | None) -> None:
            if level and self._make_move(check_unchanged):
                await self._set_difficulty(level)

        text = "For this game and the ones after it."
        if session.guesses:
            text = "This game has begun, so it can only be lowered. Settings has the next game's."
        choices = [Option(level.title(), level, rule) for level, rule in _RULES.items()]
        dialog = Dialog("Difficulty", text, choices, start_index=session.difficulty.level)
        await self._app.push_screen(dialog, chosen)

    async def confirm_giving_up(self, give_up: Move) -> None:
        """Call `give_up`, asking first if the game can be played only once."""
        warning = self._session.give_up_warning
        choices = [Option("Keep playing", False), Option("Give up", True)]
        await self._confirm(give_up, Dialog("Give up?", warning, choices) if warning else None)

    async def _set_difficulty(self, level: Difficulty) -> None:
        session, question = self._session, None
        if session.would_lower(level):
            text = f"The result will count as {level}, and the game can't be raised again."
            stay, lower = f"Stay on {session.difficulty}", f"Lower to {level}"
            choices = [Option(stay, False), Option(lower, True)]
            question = Dialog("Lower the difficulty?", text, choices)
        await self._confirm(partial(session.set_difficulty, level), question)

    async def _confirm(self, move: Move, question: Dialog[bool] | None) -> None:
        """Make a move, once the player has agreed to the `question` if there is one."""
        pinned = self._session.pin(move)

        def answered(agreed: bool | None) -> None:
            if agreed:
                self._make_move(pinned)

        if question:
            await self._app.push_screen(question, answered)
        else:
            answered(True)
