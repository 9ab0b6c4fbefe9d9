"""Loads the model-written everyday arguments that the stance model learns from.

A line of data/everyday/*.txt is `reason | frame: premise | frame: premise`, under a `# conclusion` line.
"""

from collections.abc import Iterator
from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "data" / "everyday"
_MOST_PREMISES = 3


def everyday_arguments() -> Iterator[tuple[str, str, list[str]]]:
    """The conclusion, the reason, and a premise for each frame."""
    for path in sorted(_FOLDER.glob("*.txt")):
        conclusion = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("#"):
                conclusion = line[1:].strip()
            elif line.strip() and not line.startswith(";"):
                reason, *rest = (part.strip() for part in line.split("|"))
                by_frame = dict(part.split(": ", 1) for part in rest[:_MOST_PREMISES])
                yield conclusion, reason, list(by_frame.values())
