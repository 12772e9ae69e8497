"""Overrides of Textual's `App` for input order, memory use and crash reports."""

import asyncio
import sys
from collections import deque

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.driver import Driver
from textual.message import Message
from textual.widget import Widget
from textual.worker import WorkerFailed

from wordle_tui.errors import MAX_INPUT_LENGTH
from wordle_tui.play.terminal import copy_sequence
from wordle_tui.ui.background import no_key_waiting
from wordle_tui.ui.driver import TerminalDriver, suspend_process_group
from wordle_tui.ui.keys import TypingTarget, normalise_key, typed_text
from wordle_tui.ui.messages import Request


class BaseApp(App[None], inherit_bindings=False):
    """An app that finishes handling each key, click or paste before it starts on the next."""

    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__()
        self.crash: BaseException | None = None
        self._input: deque[events.InputEvent | events.Paste] = deque()
        self._request_pending = False

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def action_suspend_process(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                suspend_process_group()

    def copy_to_clipboard(self, text: str) -> None:
        self._clipboard = text
        if self._driver:
            self._driver.write(copy_sequence(text))

    def pop_screen(self) -> AwaitComplete:
        # Textual caches the lines of its last 1,000 widgets, even closed ones. This frees them.
        for widget in self.screen.walk_children(Widget, with_self=True):
            widget.refresh()
        return super().pop_screen()

    def post_message(self, message: Message) -> bool:
        if isinstance(message, Request):
            self._request_pending = True
        return super().post_message(message)

    async def route_paste(self, text: str) -> bool:
        """Handle a paste if it is a share text or a dragged file, and return whether it was."""
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            idle = not self._input
            self._input.extend(normalise_key(event) if isinstance(event, events.Key) else [event])
            if idle:
                no_key_waiting.clear()
                await self._process_input()
        else:
            await super().on_event(event)

    async def _process_input(self) -> None:
        """Deliver the oldest queued event, and schedule the next."""
        await self._deliver(self._input[0])
        await asyncio.sleep(0)  # Let a clicked widget handle its event.
        self.call_later(self._next_input)

    async def _deliver(self, event: events.InputEvent | events.Paste) -> None:
        """Route an event to the paste handler, the screen's typing handler or Textual."""
        if isinstance(event, events.Key | events.MouseDown | events.Paste):
            self.clear_notifications()  # The player has moved on, and a notice must not follow.
        screen, typed = self.screen, typed_text(event)
        if typed and typed.pasted and await self.route_paste(typed.text):
            return
        if typed and len(typed.text) > MAX_INPUT_LENGTH:
            self.notify(
                f"That paste is over {MAX_INPUT_LENGTH:,} characters. Copy less.", markup=False
            )
        # In a screen's queue, typing could be overtaken by a later shortcut.
        elif not (typed and isinstance(screen, TypingTarget) and screen.handle_typing(typed)):
            await super().on_event(event)

    async def _next_input(self) -> None:
        """Move on to the next queued event, once any request posted by the last one is handled."""
        if self._request_pending:  # Go to the back of the queue again, behind that request.
            self._request_pending = False
            self.call_later(self._next_input)
            return
        self._input.popleft()
        if self._input:
            await self._process_input()
        else:
            no_key_waiting.set()

    def on_unmount(self) -> None:
        no_key_waiting.set()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Suppress Textual's crash report, whose local variables would reveal the answer.

        `run_app` raises the error instead.
        """
