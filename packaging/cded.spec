# The one PyInstaller spec for Linux, Windows and macOS. Run it through build.py, which draws the icon first.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from contents import BUNDLED, LEFT_OUT_MODULES, ROOT, is_system_library, is_wanted, shipped_files
from launch import OLDEST_MACOS
from licences import write_licences

from cded_desktop.readers.reader import ENDINGS

ICON = None if sys.platform == "linux" else str(ROOT / "build" / "cded.png")
# Imports made from compiled modules and through spaCy's registries cannot be followed.
UNFOLLOWED = ("spacy_legacy", "srsly", "blis", "cymem", "preshed", "murmurhash")

found = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        "rank_bm25",
        *(module for package in UNFOLLOWED for module in collect_submodules(package, lambda name: ".tests" not in name)),
    ],
    hookspath=[str(ROOT / "packaging" / "hooks")],
    excludes=list(LEFT_OUT_MODULES),
    datas=[
        *shipped_files(),
        *(pair for name in ("cded-desktop", "spacy", "spacy-legacy", "thinc") for pair in copy_metadata(name)),
        *(pair for name in ("docx", "trafilatura") for pair in collect_data_files(name)),
        *collect_data_files("spellchecker", includes=["resources/en.json.gz"]),
    ],
)
files = [entry for entry in (*found.binaries, *found.datas) if is_wanted(*entry[:2])]

licences = ROOT / "build" / "licences"
write_licences(
    [source for _, source, _ in (*files, *found.pure, *found.scripts)],
    [source for name, source, _ in files if is_system_library(name, source)],
    licences,
)
files += [(f"{BUNDLED}/resources/licences/{path.name}", str(path), "DATA") for path in licences.iterdir()]

modules = PYZ(found.pure)


def program(name, console):
    options = [("X utf8", None, "OPTION")]
    return EXE(modules, found.scripts, options, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("cded", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # On Windows a program either has a console or never has one, so the menu entry gets a second.
    programs.append(program("CDED Desktop", console=False))
folder = COLLECT(*programs, files, name="cded")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="CDED Desktop.app",
        icon=ICON,
        bundle_identifier="org.cded.desktop",
        version=version("cded-desktop"),
        info_plist={
            "LSMinimumSystemVersion": ".".join(map(str, OLDEST_MACOS)),
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": name,
                    "CFBundleTypeExtensions": [ending[1:] for ending in endings],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": rank,
                }
                for name, endings, rank in (("CDED case", [".cded"], "Owner"), ("Document", ENDINGS, "Alternate"))
            ],
        },
    )
