"""Builds the application for this system into dist/. First: pip install ".[bundle]" """

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from contents import ROOT
from fetch_writer import ensure_writer
from installers import make_installers
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

WORK, DIST = ROOT / "build", ROOT / "dist"
_ICON_PIXELS = 512
# Only these, because strip corrupts libraries that a wheel's builder has patched, such as OpenBLAS.
_WITH_DEBUG_SYMBOLS = ("libpython*", *(f"{name}/**/*.so" for name in ("blis", "thinc", "spacy", "preshed")))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--installers", action="store_true", help="also pack it for users to download")
    args = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    _draw_icon(WORK / "cded.png")
    if not ensure_writer():
        print("This bundle will have no language model.", file=sys.stderr)
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={DIST}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, "packaging/cded.spec"], cwd=ROOT):
        sys.exit('The build failed; the reason is above. It needs: pip install ".[bundle]"')
    _strip(DIST / "cded" / "_internal")
    for made in (DIST / "cded", *(make_installers(DIST, WORK) if args.installers else ())):
        print(f"made {made}")
    return 0


def _strip(folder: Path) -> None:
    if sys.platform == "linux" and shutil.which("strip"):
        libraries = [path for pattern in _WITH_DEBUG_SYMBOLS for path in folder.glob(pattern)]
        subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def _draw_icon(path: Path) -> None:
    """PyInstaller turns this into the form that Windows or macOS wants."""
    image = QImage(_ICON_PIXELS, _ICON_PIXELS, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icons" / "app.svg")).render(painter)
    image.save(str(path))


if __name__ == "__main__":
    sys.exit(main())
