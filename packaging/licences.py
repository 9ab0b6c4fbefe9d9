"""Gathers the licence of everything that is in the bundle, and refuses what is only under the GPL."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_NOTICES = Path(__file__).resolve().parent / "notices"
_QT = ("Qt", "LGPL-3.0", "GPL-3.0")
_NO_TEXT_IN_THE_WHEEL = {"pyside6_essentials": _QT, "shiboken6": _QT, "tokenizers": ("Apache-2.0",)}
_NOTICE_FILE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.pyc?$)", re.IGNORECASE)
_GPL = re.compile(r"\bA?GPL|GNU (Affero )?General Public")
# Only its bootloader and start-up hooks are in the bundle, and its licence lets those go into any program.
_HAS_AN_EXCEPTION = ("pyinstaller", "pyinstaller-hooks-contrib")


def write_licences(sources: Iterable[str], system_libraries: Iterable[str], folder: Path) -> None:
    """One text file in `folder` for each package that one of `sources` came from."""
    texts = {f"Python {platform.python_version()}": _python_licence()}
    texts["SmolLM2 by Hugging Face"] = (_NOTICES / "Apache-2.0.txt").read_text(encoding="utf-8")
    for package in _packages_of({Path(source) for source in sources}):
        if is_gpl_only(_declared(package)) and package.name not in _HAS_AN_EXCEPTION:
            sys.exit(f"{package.name} is only under the GPL, and must not be in the bundle.")
        texts[f"{package.name} {package.version}"] = _licence_of(package)
    if shutil.which("dpkg"):
        texts |= dict(map(_debian_copyright, system_libraries))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def is_gpl_only(declared: list[str]) -> bool:
    """Each item is an SPDX expression or a classifier, and any one of them may be chosen."""
    return bool(declared) and all(_GPL.search(choice) for item in declared for choice in item.split(" OR "))


def _packages_of(sources: set[Path]) -> list[metadata.Distribution]:
    return [
        package
        for package in metadata.distributions()
        if package.name != "cded-desktop"
        and any(Path(str(file.locate())) in sources for file in package.files or ())
    ]


def _declared(package: metadata.Distribution) -> list[str]:
    fields = package.metadata
    classifiers = [line for line in fields.get_all("Classifier", []) if line.startswith("License ::")]
    headlines = [text.partition("\n")[0] for text in fields.get_all("License", [])]
    return fields.get_all("License-Expression") or classifiers or headlines


def _licence_of(package: metadata.Distribution) -> str:
    ours = [_NOTICES / f"{name}.txt" for name in _NO_TEXT_IN_THE_WHEEL.get(package.name.lower(), ())]
    theirs = [
        Path(str(file.locate()))
        for file in package.files or ()
        if _NOTICE_FILE.search(str(file)) and "fonts" not in file.parts
    ]
    if not ours and not theirs:
        sys.exit(f"{package.name} comes with no licence text. Add one to packaging/notices and name it here.")
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in (*ours, *theirs))
    return f"\n\n{'-' * 72}\n\n".join(dict.fromkeys(texts)) + "\n"


def _python_licence() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = next(path for folder in folders if (path := Path(folder, "LICENSE.txt")).is_file())
    return found.read_text(encoding="utf-8")


def _debian_copyright(library: str) -> tuple[str, str]:
    owner = subprocess.check_output(["dpkg", "--search", f"*/{Path(library).name}"], text=True).split(":")[0]
    return owner, Path("/usr/share/doc", owner, "copyright").read_text(encoding="utf-8")
