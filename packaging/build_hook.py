"""Puts the resources, our weights, the manual, the language model and spaCy's English model into the wheel.

The English model is not on PyPI, so it comes from conda-forge and is checked against a known hash.
For a build with no network, set CDED_SPACY_MODEL to a folder that holds a copy.
"""

import asyncio
import os
import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "spacy-model-en_core_web_sm ==3.8.0"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
BUNDLED = "cded_desktop/_bundled"


class BundleHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        english = Path(self.root, BUNDLED, "en_core_web_sm")
        if not english.exists():
            _fetch_english(english)
        fetcher = runpy.run_path(str(Path(self.root, "packaging", "fetch_writer.py")))
        writer = [fetcher["WRITER"]] if fetcher["ensure_writer"]() else []
        if version != "editable":
            for folder in (english, *writer, Path(self.root, "resources"), Path(self.root, "models")):
                build_data["force_include"][str(folder)] = f"{BUNDLED}/{folder.name}"
            build_data["force_include"][str(Path(self.root, "docs", "manual"))] = f"{BUNDLED}/docs/manual"


def _fetch_english(target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        unpacked = Path(scratch, "unpacked")
        if local_copy := os.environ.get("CDED_SPACY_MODEL"):
            shutil.copytree(local_copy, unpacked)
        else:
            asyncio.run(_download(unpacked))
        config = next(unpacked.rglob("config.cfg"), None)
        if config is None:
            raise RuntimeError(f"{local_copy or PACKAGE} holds no spaCy model: it has no config.cfg.")
        config.parent.rename(target)


async def _download(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    found = await Gateway().query(["conda-forge"], ["noarch"], [PACKAGE], recursive=False)
    wanted = bytes.fromhex(SHA256)
    record = next((record for records in found for record in records if record.sha256 == wanted), None)
    if record is None:
        raise RuntimeError(f"conda-forge lists no {PACKAGE} with the expected hash. Set CDED_SPACY_MODEL.")
    received, _ = await download_and_extract(Client(), record.url, folder, wanted)
    if received != wanted:
        raise RuntimeError(f"The download of {PACKAGE} does not match its hash.")
