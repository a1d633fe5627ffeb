"""The `greenroom` command. It imports only the command that is run, so each starts quickly."""

import ast
import os
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from greenroom_cli.failure import CommandError

_COMMANDS = {path.stem: path for path in sorted(Path(__file__).with_name("commands").glob("[!_]*.py"))}


def _overview() -> str:
    lines = ["Greenroom, a self-hosted mock interviewer.", "", "Usage: greenroom COMMAND [--help]", ""]
    for name, path in _COMMANDS.items():
        summary = (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
        lines.append(f"  {name:<10}{summary}")
    return "\n".join([*lines, "", "Begin with `greenroom up`."])


def main() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    if name in ("-h", "--help"):
        print(_overview())
    elif name == "--version":
        print(f"greenroom {version('greenroom')}")
    elif name not in _COMMANDS:
        print(f"There is no command {name!r}.\n\n{_overview()}", file=sys.stderr)
        sys.exit(2)
    else:
        _run(name, arguments)


def _run(name: str, arguments: list[str]) -> None:
    if os.name != "posix":
        sys.exit("Greenroom runs on Linux and macOS. On Windows, run `wsl --install` and start it inside WSL2.")
    from greenroom_common.errors import GreenroomError
    from greenroom_common.text.controls import printable

    try:
        import_module(f"greenroom_cli.commands.{name}").app(arguments, prog_name=f"greenroom {name}")
    except CommandError as error:
        sys.exit(printable(str(error)))
    except GreenroomError as error:
        sys.exit(printable(error.detail))
