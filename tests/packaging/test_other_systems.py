"""Setting up and releasing on Windows and macOS, as far as another system can show it."""

import platform
import shutil
import subprocess
import sys

import launch
import pytest
import yaml

ROOT = launch.ROOT


def lack_on(monkeypatch, system, machine="arm64", release="", missing=""):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(platform, "mac_ver", lambda: (release, (), machine))
        patch.setattr(launch, "can_load", lambda library: library != missing)
        return launch.what_the_system_lacks()


@pytest.mark.parametrize(
    ("machine", "release", "words"),
    [
        ("x86_64", "15.1", "Apple silicon"),
        ("arm64", "13.6.9", "macOS 14.4"),
        ("arm64", "14.3.1", "macOS 14.4"),
    ],
)
def test_a_mac_that_cannot_run_the_models_is_told_why(monkeypatch, machine, release, words):
    assert words in lack_on(monkeypatch, "darwin", machine, release)


@pytest.mark.parametrize("release", ["14.4", "14.10", "15.0", "26"])
def test_a_newer_mac_lacks_nothing(monkeypatch, release):
    assert lack_on(monkeypatch, "darwin", release=release) == ""


@pytest.mark.parametrize("library", launch.CPP_RUNTIME)
def test_windows_is_told_of_the_visual_cpp_runtime(monkeypatch, library):
    assert "Visual C++" in lack_on(monkeypatch, "win32", "AMD64", missing=library)
    assert lack_on(monkeypatch, "win32", "AMD64") == lack_on(monkeypatch, "linux", missing=library) == ""


def test_nothing_is_downloaded_for_a_system_that_lacks_something(monkeypatch):
    monkeypatch.setattr(launch, "what_the_system_lacks", lambda: "It needs more.")
    monkeypatch.setattr(launch, "install", lambda _: pytest.fail("the set-up began"))
    with pytest.raises(SystemExit, match="It needs more"):
        launch.main([])


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_checkout_by_git_for_windows_keeps_every_byte(tmp_path):
    hashed = [path for path in (ROOT / "models").iterdir() if path.suffix == ".json"]
    files = [*hashed, ROOT / ".ci" / "run", ROOT / "resources" / "cues.yaml", ROOT / ".gitattributes"]
    for path in files:
        (copy := tmp_path / path.relative_to(ROOT)).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        subprocess.run(
            ["git", "-c", "core.autocrlf=true", *command], cwd=tmp_path, check=True, capture_output=True
        )
    changed = [
        path
        for path in files
        if (tmp_path / "out" / path.relative_to(ROOT)).read_bytes() != path.read_bytes()
    ]
    assert changed == []


def test_the_workflow_tests_and_tries_the_window_on_all_three_systems():
    workflow = yaml.safe_load((ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8"))
    commands = {}
    for job in workflow["jobs"].values():
        systems = job["strategy"]["matrix"]["system"] if "strategy" in job else [job["runs-on"]]
        for_all = (step.get("run", "") for step in job["steps"] if "runner.os" not in step.get("if", ""))
        commands |= dict.fromkeys(systems, "\n".join(for_all))
    assert set(commands) == {"ubuntu-latest", "windows-latest", "macos-latest"}
    assert any(
        line.startswith("xvfb-run") and line.endswith(".ci/run")
        for line in commands.pop("ubuntu-latest").splitlines()
    )
    for run in commands.values():
        assert "launch.py test" in run
        assert "launch.py bundle" in run
