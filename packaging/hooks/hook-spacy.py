"""Replaces the stock hook, which takes in spaCy's tests and some eighty other languages."""

import re

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

_UNUSED = re.compile(r"spacy\.(tests|lang\.(?!en\b)\w{2,3})\b")

datas = collect_data_files("spacy", includes=["**/*.cfg", "**/*.yml", "**/*.jinja"], excludes=["tests"])
hiddenimports = collect_submodules("spacy", lambda name: not _UNUSED.match(name))
