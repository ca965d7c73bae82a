"""What the hub answers when it will not do as asked."""


class RefusedError(Exception):
    """Its text is French, and ready to show."""


def quoted(text: str, most: int = 40) -> str:
    return f"«\u00a0{text if len(text) <= most else text[:most] + '…'}\u00a0»"
