"""Stores a student's practice among their settings, so that it lasts and is in no shared case."""

import hashlib
from collections.abc import Sequence

import msgspec
from PySide6.QtCore import QSettings

from cded_desktop.ui.study.comparison import LabelledSpan


class Attempts:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def marks(self, document_key: str) -> list[LabelledSpan]:
        try:
            return msgspec.json.decode(self._read(document_key), type=list[LabelledSpan])
        except msgspec.DecodeError:
            return []

    def keep_marks(self, document_key: str, marks: Sequence[LabelledSpan]) -> None:
        self._write(document_key, msgspec.json.encode(marks).decode() if marks else "")

    def premises(self, claim: str) -> str:
        return self._read(_digest(claim))

    def keep_premises(self, claim: str, written: str) -> None:
        self._write(_digest(claim), written)

    def _read(self, name: str) -> str:
        return str(self._settings.value(f"practice/{name}", ""))

    def _write(self, name: str, text: str) -> None:
        if text:
            self._settings.setValue(f"practice/{name}", text)
        else:
            self._settings.remove(f"practice/{name}")


def _digest(claim: str) -> str:
    return hashlib.sha256(ascii(claim).encode()).hexdigest()[:32]
