import re
from pathlib import Path

import pytest

from cded_desktop.storage.bank_file import read_bank
from cded_desktop.ui.help.manual_html import as_html

ROOT = Path(__file__).resolve().parents[1]
PACKAGE, MANUAL, HELP = ROOT / "cded_desktop", ROOT / "docs/manual", ROOT / "resources/help"
PAGES = [*ROOT.glob("*.md"), ROOT / "models/README.md", *(ROOT / "docs").rglob("*.md"), *HELP.iterdir()]

every_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))


def text_of(page):
    return page.read_text(encoding="utf-8")


def leads_somewhere(page, link):
    name, _, heading = link.partition("#")
    target = (MANUAL if page.parent == HELP else page.parent) / name if name else page
    return target.is_file() and (not heading or f'id="{heading}"' in as_html(text_of(target)))


@every_page
def test_every_link_leads_to_a_page_and_its_heading(page):
    links = re.findall(r"\]\(([^):]+)\)", text_of(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@every_page
def test_every_module_named_with_its_folder_exists(page):
    named = re.findall(r"`((?:\w+/)+\w+\.py)`", text_of(page))
    assert [name for name in named if not ((ROOT / name).is_file() or (PACKAGE / name).is_file())] == []


def test_the_bank_in_the_manual_can_be_imported(tmp_path):
    path = tmp_path / "bank.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", text_of(MANUAL / "banks.md"), re.S)[1], encoding="utf-8")
    bank = read_bank(path)
    assert (len(bank.motions), len(bank.principles)) == (1, 1)
