import re
import tomllib

import entry
import pytest
from contents import ROOT, is_wanted
from licences import is_gpl_only, write_licences
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/lib/libQt6Charts.so.6",
        "PySide6/Qt6Lottie.dll",
        "PySide6/Qt/lib/QtWaylandCompositor.framework/Versions/A/QtWaylandCompositor",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "reportlab/fonts/DarkGardenMK.pfb",
        "libreadline.so.8",
        "libgdbm.so.6",
    ],
)
def test_what_is_only_under_the_gpl_stays_out(name):
    assert not is_wanted(name, f"/usr/lib/{name}")


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/QtSvg.abi3.so",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "libxcb-cursor.so.0",
        "libsqlite3.so.0",
        "libpython3.11.so.1.0",
    ],
)
def test_what_the_window_needs_stays_in(name):
    assert is_wanted(name, f"/usr/lib/{name}")


@pytest.mark.parametrize(
    ("declared", "refused"),
    [
        (["GPL-3.0-or-later"], True),
        (["AGPL-3.0-only"], True),
        (["MIT AND GPL-2.0-only"], True),
        (["License :: OSI Approved :: GNU General Public License v2 (GPLv2)"], True),
        (["LGPL-3.0-only OR GPL-2.0-only"], False),
        (["License :: OSI Approved :: GNU Lesser General Public License v3 (LGPLv3)"], False),
        (["MIT"], False),
    ],
)
def test_a_package_is_refused_when_the_gpl_is_the_only_choice(declared, refused):
    assert is_gpl_only(declared) is refused


def test_licences_are_gathered_for_the_packages_that_files_came_from(tmp_path):
    import PySide6
    import yaml

    write_licences([yaml.__file__, PySide6.__file__], [], tmp_path / "out")
    texts = {path.name.split()[0]: path.read_text(encoding="utf-8") for path in (tmp_path / "out").iterdir()}
    assert set(texts) == {"PyYAML", "PySide6_Essentials", "Python", "SmolLM2"}
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["PySide6_Essentials"]


@pytest.mark.parametrize("command", entry.NEED_THE_SOURCE)
def test_the_installed_application_says_where_to_train(command, capsys):
    assert entry.main([command, "--help"]) == 1
    assert f"launch.py {command}" in capsys.readouterr().err


def test_every_requirement_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pinned = re.findall(r"^([\w.-]+)==(\S+)$", (ROOT / "packaging" / "constraints.txt").read_text(), re.M)
    pins = {canonicalize_name(name): version for name, version in pinned}
    extras = [project["optional-dependencies"][name] for name in ("test", "lint", "bundle")]
    for group in (project["dependencies"], *extras):
        for wanted in map(Requirement, group):
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier
