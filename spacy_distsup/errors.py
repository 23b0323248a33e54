"""The package's exception type."""


class DistsupError(ValueError):
    """An error in the user's input or settings. The message gives the cause and the fix."""
