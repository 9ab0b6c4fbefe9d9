"""Converts between our offsets, in code points, and Qt's, in UTF-16 units."""


def to_units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def to_code_points(text: str, units: int) -> int:
    """How many code points of `text` lie wholly within its first `units` units."""
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore"))
