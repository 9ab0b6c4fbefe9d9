"""Texts, home folders and process launchers for the benchmarks, set up as on a user's machine."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.benchmarks.processes import ProcessRun, run_python
from cded_desktop.benchmarks.texts import Texts, write_copies, write_documents

_CDED = "import sys; from cded_desktop.cli import main; sys.exit(main())"


@dataclass(frozen=True)
class Rig:
    texts: Texts
    samples: Path
    work: Path
    turns: int

    @property
    def motion(self) -> str:
        return self.texts.motions[0]

    def folder(self, count: int, words: int) -> Path:
        folder = self.work / "texts" / f"{count}x{words}"
        write_documents(self.texts.paragraphs, folder, count, words)
        return folder

    def document(self, words: int) -> Path:
        return next(self.folder(1, words).iterdir())

    def debate_files(self, count: int) -> Path:
        folder = self.work / "texts" / f"{count}-debate-files"
        write_copies(sorted(self.samples.resolve(strict=True).glob("verbatim-*.docx")), folder, count)
        return folder

    def analyze(self, path: Path) -> ProcessRun:
        return self.ours(["-c", _CDED, "analyze", str(path), "--topic", self.motion, "--json"])

    def window(self, script: str, *arguments: object, home: Path | None = None) -> ProcessRun:
        return self.ours(["-m", "cded_desktop.ui.bench", script, *map(str, arguments)], home)

    def ours(self, arguments: list[str], home: Path | None = None) -> ProcessRun:
        """Runs Python with `arguments`, as if PyTorch were missing. With no `home`, nothing is cached."""
        self.work.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.work) as scratch:
            # spaCy imports PyTorch if it is there. The baseline needs it, but users do not have it.
            Path(scratch, "torch.py").write_text("raise ModuleNotFoundError('torch')", encoding="utf-8")
            settings = {"PYTHONPATH": scratch, "CDED_HOME": str(home or scratch)}
            # An installed copy has its bytecode, so compiling it again at each start must not be timed.
            return run_python(arguments, settings | {"PYTHONDONTWRITEBYTECODE": ""})

    def home_with_only_readings(self, name: str) -> Path:
        """A home folder emptied of all but its cached readings, which take minutes to rebuild."""
        home = self.work / name
        for entry in (*home.glob("*"), *home.glob("cache/*")):
            if entry.is_file():
                entry.unlink()
            elif entry.name not in ("cache", "readings"):
                shutil.rmtree(entry)
        return home
