"""What the hub answers when it will not do as asked."""


class RefusedError(Exception):
    """Its text is French, and ready to show."""
