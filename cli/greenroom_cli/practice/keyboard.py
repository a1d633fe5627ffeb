"""Reads messages of several lines, from a terminal or from a pipe, while other things go on."""

import asyncio
import io
import sys
import threading
from concurrent.futures import Future
from typing import NamedTuple

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout

SKIP, PASS, FINISH, QUIT = ALONE = ("/skip", "/pass", "/finish", "/quit")
# These may follow a half-written answer, which is then kept.
HINT, REPEAT, CLARIFY, WAIT, ANSWER = BESIDE_A_DRAFT = ("/hint", "/repeat", "/clarify", "/wait", "/answer")


class Typed(NamedTuple):
    command: str
    """Empty for plain words."""
    text: str = ""
    """The words, or what follows /clarify."""


class Keyboard:
    def __init__(self) -> None:
        self.at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.draft = ""
        """What has been written and not yet sent."""

    def offer(self, text: str) -> None:
        """Puts text back to be edited. A pipe could not edit it."""
        self.draft = text if self.at_terminal else ""

    async def read(self, hint: str, *, optional: bool = False) -> Typed:
        """An empty line ends a message, and skips an `optional` one. The end of input counts as /quit."""
        text = await (self._read_typed(hint, optional) if self.at_terminal else self._read_piped())
        draft, typed = _parsed(text)
        self.draft = draft + "\n" if draft and self.at_terminal else draft
        return typed if text else Typed(SKIP)

    async def _read_typed(self, hint: str, optional: bool) -> str:
        session: PromptSession[str] = PromptSession(
            "> ", multiline=True, prompt_continuation="  ", key_bindings=_keys(optional), bottom_toolbar=hint
        )
        session.default_buffer.on_text_changed += lambda buffer: setattr(self, "draft", buffer.text)
        try:
            # Whatever is printed meanwhile goes above the prompt.
            with patch_stdout(raw=True):
                return (await session.prompt_async(default=self.draft)).strip()
        except (EOFError, KeyboardInterrupt):
            return QUIT

    async def _read_piped(self) -> str:
        while raw := await _next_line():
            line = raw.decode("utf-8-sig", "replace").rstrip()
            if not line and self.draft:
                break
            self.draft = f"{self.draft}\n{line}" if self.draft else line
            if _parsed(self.draft)[1].command:
                break
        return self.draft or QUIT


def _parsed(text: str) -> tuple[str, Typed]:
    """The draft that is left over, and what is to be sent."""
    draft, _, last_line = text.rpartition("\n")
    command, _, rest = last_line.strip().partition(" ")
    if text.strip() in ALONE:
        return "", Typed(text.strip())
    if command == CLARIFY or (command in BESIDE_A_DRAFT and not rest):
        return draft, Typed(command, rest.strip())
    return "", Typed("", text)


def _keys(optional: bool) -> KeyBindings:
    keys = KeyBindings()

    # A paste arrives as one piece, so its empty lines never send an answer early.
    @keys.add("enter")
    def send_or_break(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        text, document = buffer.text.strip(), buffer.document
        ended = document.on_last_line and not document.current_line.strip()
        if _parsed(text)[1].command or (ended and (text or optional)):
            buffer.validate_and_handle()
        elif text:
            buffer.newline(copy_margin=False)

    return keys


async def _next_line() -> bytes:
    """Reads unbuffered in a daemon thread, since any other read that is still waiting would keep the program alive."""
    line: Future[bytes] = Future()
    line.set_running_or_notify_cancel()

    def read() -> None:
        try:
            line.set_result(io.FileIO(sys.stdin.fileno(), closefd=False).readline())
        except OSError as error:
            line.set_exception(error)

    threading.Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(line)
