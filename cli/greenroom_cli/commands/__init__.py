"""One module for each command. It defines `app`, a `typer.Typer`, and its docstring is the command's summary."""
