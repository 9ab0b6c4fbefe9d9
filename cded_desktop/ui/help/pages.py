"""The pages of Help and of About. What the manual or the menus already say is taken from them."""

from collections.abc import Iterable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from string import Template

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from cded_desktop.paths import data_dir, english_model_dir, log_dir, manual_dir, models_dir, resources_dir
from cded_desktop.ui.help.browser import HelpPage, page_from
from cded_desktop.ui.help.manual_html import as_text
from cded_desktop.ui.widgets.terms import PREMISE_MEANINGS, TYPE_MEANINGS

_MANUAL = {
    "Your first case": "first-case.md",
    "Using the window": "guide.md",
    "Cutting a card": "cutting.md",
    "Answering the opponent": "answers.md",
    "Auditing cards": "audit.md",
    "Speeches": "speeches.md",
    "Briefs and study": "briefs-and-study.md",
    "Files": "files.md",
    "Cases": "cases.md",
    "Premise banks": "banks.md",
    "The command line": "command-line.md",
    "Known limits": "limits.md",
    "Glossary": "glossary.md",
}


def help_pages(menu_bar: QMenuBar) -> list[HelpPage]:
    first, *rest = (page_from(manual_dir() / name, title) for title, name in _MANUAL.items())
    return [
        first,
        HelpPage("Labels and trust", _labels),
        HelpPage("Shortcuts", partial(_shortcuts, menu_bar)),
        *rest,
    ]


def about_pages() -> list[HelpPage]:
    """The folder of licences exists only in the bundle: pip installs each library with its own."""
    notices = {
        "WordNet": [models_dir() / "WORDNET-LICENSE.txt"],
        "spaCy’s English model": [english_model_dir() / name for name in ("LICENSE", "LICENSES_SOURCES")],
        "DejaVu fonts": [resources_dir() / "fonts" / "LICENSE.txt"],
    }
    libraries = sorted((resources_dir() / "licences").glob("*.txt"), key=lambda path: path.name.lower())
    notices |= {path.stem: [path] for path in libraries}
    return [
        HelpPage("About", _about),
        page_from(models_dir() / "README.md", "Models and credits"),
        *(HelpPage(title, partial(_notice, title, paths)) for title, paths in notices.items()),
    ]


def _filled(name: str, **words: str) -> str:
    return Template((resources_dir() / "help" / name).read_text(encoding="utf-8")).substitute(words)


def _about() -> str:
    cases, log = as_text(str(data_dir())), as_text(str(log_dir()))
    return _filled("about.md", version=version("cded-desktop"), cases=cases, log=log)


def _labels() -> str:
    def listed(meanings: Iterable[str]) -> str:
        return "\n".join("- **{}**{}{}".format(*meaning.partition(":")) for meaning in meanings)

    return _filled(
        "labels.md", evidence=listed(TYPE_MEANINGS.values()), premises=listed(PREMISE_MEANINGS.values())
    )


def _shortcuts(menu_bar: QMenuBar) -> str:
    tables = [
        f"## {entry.iconText()}\n\n| command | key |\n| --- | --- |\n" + "\n".join(rows)
        for entry in menu_bar.actions()
        if isinstance(menu := entry.menu(), QMenu) and (rows := list(_key_rows(menu)))
    ]
    return _filled("shortcuts.md", menus="\n\n".join(tables))


def _key_rows(menu: QMenu) -> Iterator[str]:
    for entry in menu.actions():
        if isinstance(inner := entry.menu(), QMenu):
            yield from _key_rows(inner)
        elif key := _key_of(entry):
            yield f"| {as_text(entry.iconText())} | **{as_text(key)}** |"


def _key_of(entry: QAction) -> str:
    """A key that works in one panel only stands in the item's text, after a tab."""
    return (
        entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText) or entry.text().partition("\t")[2]
    )


def _notice(title: str, paths: list[Path]) -> str:
    fence = "~" * 200  # Longer than any rule that a licence draws with tildes.
    texts = "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
    return f"# {as_text(title)}\n\n{fence}\n{texts}\n{fence}"
