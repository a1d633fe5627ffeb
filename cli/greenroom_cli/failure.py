"""The one way in which a command gives up."""


class CommandError(Exception):
    """Ends the command with exit status 1. The message is shown as it is, so it says what to do."""
