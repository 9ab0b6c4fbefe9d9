"""What goes into the bundle, and what must stay out."""

import re
from pathlib import Path, PurePath

from fetch_writer import WRITER, is_shipped

ROOT = Path(__file__).resolve().parents[1]
BUNDLED = "cded_desktop/_bundled"

LEFT_OUT_MODULES = (
    # Training, and what libraries import only if it happens to be installed.
    *("cded_desktop.training", "cded_desktop.evaluation", "cded_desktop.benchmarks"),
    *("torch", "transformers", "onnx", "sympy"),
    *("huggingface_hub", "hf_xet", "fsspec", "pytest", "hypothesis", "mypy", "setuptools", "tkinter"),
    # These link to libraries under the GPL, or the like.
    *("readline", "_gdbm", "_dbm"),
    # The application has no use for a network, OpenGL, a terminal screen or the newer kinds of picture.
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "curses", "PIL._avif", "PIL._webp", "PIL._imagingcms"),
)

# Qt is cut down by naming what stays, so that a new GPL-only module in a later release stays out too.
_QT_LIBRARIES = "Core|Gui|Widgets|Svg|PrintSupport|DBus|OpenGL|XcbQpa|WaylandClient|WlShellIntegration"
_QT_PLUGINS = (
    "qxcb|qwayland|qoffscreen|qwindows|qcocoa|qsvg|qsvgicon|qxdgdesktopportal|qgtk3|cupsprintersupport"
    "|xdg-shell|adwaita|bradient|composeplatforminputcontextplugin|ibusplatforminputcontextplugin"
)
# One of ReportLab's sample fonts is under the GPL; we use our own. ONNX Runtime's C library is a second copy.
_UNUSED = re.compile(r"reportlab/fonts/|/libonnxruntime\.|PySide6/(Qt/)?translations/|/opengl32sw\.dll")
_FOR_DEVELOPERS = re.compile(r"\.(pyx|pxd|pyi|c|cpp|h|hh)$|/tests/|\.dist-info/(?!METADATA|entry_points)")

CARRIED = re.compile(
    r"lib(python|ssl|crypto|sqlite3|ffi|bz2|lzma|uuid|mpdec|crypt|xkbcommon(-x11)?"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))[\d.]*\.so"
)
"""Linux system libraries that a desktop may lack. The rest must match the machine's own drivers and fonts."""


def shipped_files() -> list[tuple[str, str]]:
    """Pairs of source and folder, laid out as in the wheel."""
    writer = [WRITER] if is_shipped() else []
    folders = (ROOT / "resources", ROOT / "models", ROOT / BUNDLED / "en_core_web_sm", *writer)
    return [
        *((str(folder), f"{BUNDLED}/{folder.name}") for folder in folders),
        (str(ROOT / "docs" / "manual"), f"{BUNDLED}/docs/manual"),
    ]


def is_wanted(name: str, source: str) -> bool:
    """`name` is the file's place in the bundle."""
    place = PurePath(name).as_posix()
    if _UNUSED.search(place) or _FOR_DEVELOPERS.search(place):
        return False
    if plugin := re.search(r"PySide6/(?:Qt/)?plugins/.*/(?:lib)?([^/.]+)", place):
        return bool(re.fullmatch(_QT_PLUGINS, plugin[1]))
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)(?:\.|$)", place):
        return bool(re.fullmatch(_QT_LIBRARIES, library[1]))
    return not is_system_library(name, source) or bool(CARRIED.match(place))


def is_system_library(name: str, source: str) -> bool:
    return bool(re.fullmatch(r"lib[^/]*\.so[^/]*", name)) and source.startswith(("/lib", "/usr/lib"))


def host_libraries() -> dict[str, str]:
    """What the Linux bundle needs from the machine, and the Debian package of each."""
    lines = (ROOT / "packaging" / "qt-libraries.txt").read_text().splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {library: package for library, package in rows if not CARRIED.match(library)}
