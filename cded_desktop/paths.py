"""Where shipped files and the user's data live."""

import os
from pathlib import Path

import platformdirs

_APP = "cded-desktop"
_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "_bundled"


def resources_dir() -> Path:
    return _shipped("resources")


def manual_dir() -> Path:
    return _shipped("docs/manual")


def models_dir() -> Path:
    return _setting("CDED_MODELS") or _shipped("models")


def english_model_dir() -> Path:
    return _BUNDLED / "en_core_web_sm"


def writer_dirs() -> tuple[Path, ...]:
    """Where the converted language model may be. One that the user adds goes into the first."""
    named = _setting("CDED_WRITER")
    return (named,) if named else (data_dir() / "writer", _BUNDLED / "writer")


def data_dir() -> Path:
    """The folder for cases, settings and kept premises: everything that cannot be rebuilt."""
    return _setting("CDED_HOME") or platformdirs.user_data_path(_APP, appauthor=False)


def cache_dir() -> Path:
    home = _setting("CDED_HOME")
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def log_dir() -> Path:
    home = _setting("CDED_HOME")
    return home / "logs" if home else platformdirs.user_log_path(_APP, appauthor=False)


def _shipped(name: str) -> Path:
    """A shipped folder's path: inside the package in a wheel, and beside it in a checkout."""
    return _BUNDLED / name if (_BUNDLED / name).is_dir() else _PACKAGE.parent / name


def _setting(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(value).expanduser() if value else None
