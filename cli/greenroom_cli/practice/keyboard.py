"""Reads answers of several lines, from a terminal or from a pipe."""

import sys

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

SKIP, FINISH, QUIT = COMMANDS = ("/skip", "/finish", "/quit")


async def read_answer(draft: str, hint: str) -> str:
    """An answer or a command. An empty line ends an answer, and the end of input counts as /quit."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return _read_piped()
    session: PromptSession[str] = PromptSession(
        "> ", multiline=True, prompt_continuation="  ", key_bindings=_keys(), bottom_toolbar=hint
    )
    try:
        return (await session.prompt_async(default=draft)).strip()
    except (EOFError, KeyboardInterrupt):
        return QUIT


def _keys() -> KeyBindings:
    keys = KeyBindings()

    # A paste arrives as one piece, so its empty lines never send an answer early.
    @keys.add("enter")
    def send_or_break(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        text = buffer.text.strip()
        if text in COMMANDS or (text and buffer.document.on_last_line and not buffer.document.current_line.strip()):
            buffer.validate_and_handle()
        elif text:
            buffer.newline(copy_margin=False)

    return keys


def _read_piped() -> str:
    lines: list[str] = []
    for raw in sys.stdin.buffer:
        line = raw.decode("utf-8-sig", "replace").rstrip()
        if not lines and line.strip() in COMMANDS:
            return line.strip()
        if line:
            lines.append(line)
        elif lines:
            break
    return "\n".join(lines) or QUIT
