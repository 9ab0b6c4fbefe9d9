"""Sets up CDED Desktop from a checkout, then opens it or runs its tests. Needs only Python.

python packaging/launch.py [FILE...]    open the window; any `cded` command works here too
python packaging/launch.py test         run the tests; further arguments go to pytest
python packaging/launch.py lint         run ruff, mypy and import-linter
python packaging/launch.py bundle       build the installers into dist/, and check the application in them
python packaging/launch.py add-writer   download the language model, after a light or failed set-up
"""

import ctypes
import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
QT_LIBRARIES = ROOT / "packaging" / "qt-libraries.txt"
PYTHONS = ((3, 11), (3, 12), (3, 13))
EXTRAS = {"test": "test", "train": "train", "evaluate": "train", "bench": "bench", "bundle": "bundle"}
OLDEST_MACOS = (14, 4)
CPP_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")
WITHOUT_QT = (
    *("analyze", "premises", "export", "cut", "audit", "answer", "cases"),
    *("add-writer", "train", "evaluate", "--help", "--version"),
)
WITHOUT_WRITER = ("test", "bundle", "cases", "add-writer", "--help", "--version")
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    if lack := what_the_system_lacks():
        sys.exit(lack)
    if command == "lint":
        install("lint")
        return max(subprocess.call([PROGRAMS / name, *rest], cwd=ROOT) for name, *rest in LINTERS)
    install(EXTRAS.get(command, ""))
    if command not in WITHOUT_QT:
        ensure_qt_libraries()
    if arguments == ["add-writer"]:
        return fetch_writer()
    if command not in WITHOUT_WRITER and not (ENVIRONMENT / "writer-tried").exists():
        fetch_writer()
    if command == "bundle":
        python, scripts = PROGRAMS / "python", ROOT / "packaging"
        built = subprocess.call([python, scripts / "build.py", "--installers"])
        return built or subprocess.call([python, scripts / "check.py"])
    if command == "test":
        return subprocess.call([PROGRAMS / "python", "-m", "pytest", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PROGRAMS / "cded", *arguments])


def what_the_system_lacks() -> str:
    """Why onnxruntime cannot run here, if so. pip would blame the network, and Windows would name no file."""
    if sys.platform == "darwin":
        if platform.machine() != "arm64":
            return (
                "CDED Desktop needs a Mac with Apple silicon, because onnxruntime is not built for Intel. "
                "If this Mac has it, this Python is an Intel one: install Python again from python.org."
            )
        release = platform.mac_ver()[0]
        if release and tuple(map(int, release.split("."))) < OLDEST_MACOS:
            oldest = ".".join(map(str, OLDEST_MACOS))
            return f"CDED Desktop needs macOS {oldest} or later, and this is {release}."
    if sys.platform == "win32" and not all(map(can_load, CPP_RUNTIME)):
        return (
            "CDED Desktop needs the Microsoft Visual C++ Redistributable. Run this and try again:\n\n"
            "    winget install Microsoft.VCRedist.2015+.x64\n"
        )
    return ""


def install(extra: str) -> None:
    """Does nothing, and needs no network, while the requirements are those of the last run."""
    wanted = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + os.fsencode(ROOT)
    ).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    if not any(PROGRAMS.glob("pip*")) and subprocess.call([suitable_python(), "-m", "venv", ENVIRONMENT]):
        sys.exit(
            "Python could not make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv"
        )
    print("Setting up CDED Desktop. This takes a few minutes the first time.", file=sys.stderr, flush=True)
    target = f".[{extra}]" if extra else "."
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "-c", str(CONSTRAINTS), "-e", target]
    # pip would hide the progress of the language model's download, so that comes afterwards.
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr, env=os.environ | {"CDED_LIGHT": "1"}):
        sys.exit("The set-up failed; pip's reason is above. It needs a network connection.")
    stamp.write_text(wanted)
    (ENVIRONMENT / "installed-app").write_text(wanted)


def fetch_writer() -> int:
    """Tried once, so that a machine with no network does not wait for it at every start."""
    status = subprocess.call([PROGRAMS / "python", ROOT / "packaging" / "fetch_writer.py"], stdout=sys.stderr)
    (ENVIRONMENT / "writer-tried").touch()
    return status


def suitable_python() -> str:
    if sys.version_info[:2] in PYTHONS:
        return sys.executable
    for major, minor in reversed(PYTHONS):
        found = shutil.which(f"python{major}.{minor}")
        if found and not subprocess.run([found, "-c", ""], capture_output=True).returncode:
            return found
    sys.exit(f"CDED Desktop needs Python 3.11, 3.12 or 3.13, and this is {sys.version.split()[0]}.")


def ensure_qt_libraries() -> None:
    """Installs what Qt needs where we may, and otherwise prints the command that does."""
    if not sys.platform.startswith("linux"):
        return
    rows = [line.split() for line in QT_LIBRARIES.read_text().splitlines() if not line.startswith("#")]
    missing = [(library, package) for library, package in rows if not can_load(library)]
    if not missing:
        return
    if shutil.which("apt-get"):
        installer = ["apt-get", "install", "-y", *(package for _, package in missing), "fonts-dejavu-core"]
        if os.geteuid() == 0:
            subprocess.call(["apt-get", "update"], stdout=sys.stderr)
            if not subprocess.call(
                installer, stdout=sys.stderr, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            ):
                return
    elif shutil.which("dnf"):
        installer = ["dnf", "install", "-y", *(f"{library}()(64bit)" for library, _ in missing)]
    else:
        sys.exit(
            "Qt needs these system libraries. Install them and try again: " + " ".join(n for n, _ in missing)
        )
    sys.exit(f"Qt needs some system libraries. Run this and try again:\n\n    sudo {shlex.join(installer)}\n")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
