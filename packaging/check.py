"""Tries the built application as a user gets it: moved, with no network and an empty environment."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from contents import BUNDLED, ROOT, host_libraries
from fetch_writer import is_shipped
from installers import size_of
from PIL import Image, ImageDraw

_MOST_MEGABYTES = 1900 if is_shipped() else 850
_EXAMPLE = ROOT / "resources" / "example"
_PAGE = "<html><title>Trial</title><article><p>{}</p></article></html>"
_ON_EVERY_LINUX = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+)\.so")
# Qt does without these plugins on a desktop that lacks their libraries.
_OPTIONAL = re.compile(r"gtk3|cups|wayland|WlShell", re.IGNORECASE)


def main() -> int:
    built = ROOT / "dist" / ("CDED Desktop.app" if sys.platform == "darwin" else "cded")
    megabytes = size_of(built) / 1e6
    _require(megabytes <= _MOST_MEGABYTES, f"its {megabytes:.0f} MB are within {_MOST_MEGABYTES} MB")
    _require(any(built.rglob(f"{BUNDLED}/resources/licences/PySide6*")), "it holds the licences")
    if os.environ.get("CDED_LIGHT") == "0":
        _require(any(built.rglob(f"{BUNDLED}/writer/weights.bin")), "it holds the language model")
    if sys.platform == "linux":
        missing = _undeclared_libraries(built)
        _require(not missing, "every library that it needs is in it or in qt-libraries.txt", missing)
    with _moved(built) as folder:
        name = {"darwin": "Contents/MacOS/cded", "win32": "cded.exe"}.get(sys.platform, "cded")
        _try_commands(folder / name, folder.parent)
        _try_on_the_screen(folder / ("CDED Desktop.exe" if sys.platform == "win32" else name))
    return 0


def _try_on_the_screen(program: Path) -> None:
    """Runs the self-test in the program that the menu entry starts, with the system's own windows."""
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        print("not tried: the self-test on a screen, because there is none")
        return
    settings = {name: value for name, value in os.environ.items() if not name.startswith(("QT_", "PYTHON"))}
    done = subprocess.run([program, "self-test"], env=settings, capture_output=True, encoding="utf-8")
    _require(done.returncode == 0, "the self-test passes on the screen", done.stdout + done.stderr)


def _try_commands(program: Path, home: Path) -> None:
    def cded(*arguments: str | Path, status: int = 0) -> str:
        settings = {"CDED_HOME": str(home)} if arguments != ("self-test",) else {}
        if sys.platform == "win32":
            settings |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE")}
        offline = ["/usr/bin/unshare", "--map-root-user", "--net"] if sys.platform == "linux" else []
        started = time.monotonic()
        done = subprocess.run(
            [*offline, program, *arguments], env=settings, cwd=home, capture_output=True, encoding="utf-8"
        )
        what = f"cded {arguments[0]} exits with {status} ({time.monotonic() - started:.0f} s)"
        _require(done.returncode == status, what, done.stdout + done.stderr)
        return done.stderr if status else done.stdout

    cded("--version")
    cded("self-test")
    _require(json.loads(cded("cases", "--json"))["cases"] == [], "it lists the cases of a new home")
    _require("checkout" in cded("train", status=1), "it says where training can be done")
    answer = json.loads(
        cded("premises", "The last bus leaves at six", "--topic", "Towns need trams", "--json")
    )
    is_written = any(premise["generated"] for premise in answer["premises"])
    _require(is_written == is_shipped(), "it writes premises if it holds the language model", answer)

    # Each writer and reader has libraries and data files of its own, and a PDF is read by a child process.
    report, page = _EXAMPLE / "news-report.md", home / "page.html"
    page.write_text(_PAGE.format(report.read_text(encoding="utf-8")), encoding="utf-8")
    briefs = [home / "brief.pdf", home / "brief.docx"]
    for brief in briefs:
        cded("export", report, "-o", brief)
    documents = json.loads(cded("analyze", page, *briefs, "--json"))["documents"]
    _require(
        sum("phone" in each["text"] for each in documents) == 3, "it reads a page, a PDF and a Word file"
    )
    scan = Image.new("L", (900, 200), "white")
    ImageDraw.Draw(scan).text((40, 80), "Phones distract the pupils who sit near them.", font_size=32)
    scan.save(home / "scan.png")
    (read,) = json.loads(cded("analyze", home / "scan.png", "--json"))["documents"]
    _require("distract the pupils" in read["text"], "it reads a scan", read["text"])


def _undeclared_libraries(bundle: Path) -> set[str]:
    """The machine that builds has them all, so running the bundle there cannot show that one is missing."""
    inside = list(bundle.rglob("*.so*"))
    required = [path for path in inside if not _OPTIONAL.search(str(path.relative_to(bundle)))]
    headers = subprocess.check_output(["objdump", "--private-headers", *required], text=True)
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers)) - {path.name for path in inside}
    return {name for name in needed - set(host_libraries()) if not _ON_EVERY_LINUX.match(name)}


@contextmanager
def _moved(built: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="Débat club ", dir=built.parent) as scratch:
        moved = built.rename(Path(scratch, built.name))
        try:
            yield moved
        finally:
            moved.rename(built)


def _require(holds: bool, what: str, detail: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {what}\n{detail}")
    print(f"ok: {what}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
