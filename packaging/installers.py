"""Packs the built folder for users: a .deb and an archive, a Windows installer, or a disk image."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import metadata, version
from pathlib import Path
from string import Template

from contents import ROOT, host_libraries

_NAME = "cded-desktop"
_LINUX = ROOT / "packaging" / "linux"
_DESKTOP_FILES = {
    _LINUX / f"{_NAME}.desktop": f"applications/{_NAME}.desktop",
    _LINUX / f"{_NAME}.xml": f"mime/packages/{_NAME}.xml",
    ROOT / "resources" / "icons" / "app.svg": f"icons/hicolor/scalable/apps/{_NAME}.svg",
}


def make_installers(dist: Path, work: Path) -> list[Path]:
    stem = f"{_NAME}-{version(_NAME)}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return [_windows_installer(dist, stem)]
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        if sys.platform == "darwin":
            return [_disk_image(dist / "CDED Desktop.app", Path(scratch), dist / f"{stem}.dmg")]
        made = [portable_archive(dist / "cded", dist / f"{stem}.tar.gz")]
        if shutil.which("dpkg-deb"):
            made.append(debian_package(dist / "cded", Path(scratch, _NAME), dist / f"{stem}.deb"))
        return made


def portable_archive(bundle: Path, target: Path) -> Path:
    with tarfile.open(target, "w:gz", compresslevel=3) as archive:
        archive.add(bundle, _NAME, filter=_unowned)
        archive.add(_LINUX / "add-to-menu", f"{_NAME}/add-to-menu", filter=_unowned)
        for source, place in _DESKTOP_FILES.items():
            archive.add(source, f"{_NAME}/share/{place}", filter=_unowned)
    return target


def debian_package(bundle: Path, tree: Path, target: Path) -> Path:
    """It has no scripts: dpkg's triggers refresh the menus, and nothing can touch a user's cases."""
    shutil.copytree(bundle, tree / "opt" / _NAME, symlinks=True, copy_function=os.link)
    for source, place in _DESKTOP_FILES.items():
        shutil.copyfile(source, _with_folder(tree / "usr" / "share" / place))
    _with_folder(tree / "usr" / "bin" / "cded").symlink_to(f"/opt/{_NAME}/cded")
    control = Template((_LINUX / "control").read_text()).substitute(
        version=version(_NAME),
        summary=metadata(_NAME)["Summary"].rstrip("."),
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kilobytes=size_of(bundle) // 1024,
        glibc=platform.libc_ver()[1],
        libraries=", ".join(sorted(set(host_libraries().values()) - {"libc6"})),
    )
    _with_folder(tree / "DEBIAN" / "control").write_text(control)
    # Whatever the builder's umask, every user must be able to run it.
    subprocess.check_call(["chmod", "-R", "u=rwX,go=rX", tree])
    subprocess.check_call(["dpkg-deb", "--root-owner-group", "-Zzstd", "-z6", "--build", tree, target])
    return target


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def _windows_installer(dist: Path, stem: str) -> Path:
    from cded_desktop.readers.reader import ENDINGS

    (ROOT / "build" / "endings.iss").write_text(
        "".join(
            f'Root: HKCU; Subkey: "Software\\Classes\\{ending}\\OpenWithProgids"; ValueType: string; '
            'ValueName: "CDED.File"; Flags: uninsdeletevalue\n'
            for ending in ENDINGS
        )
    )
    compiler = shutil.which("iscc") or Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
    script = ROOT / "packaging" / "windows" / "installer.iss"
    subprocess.check_call([compiler, f"/DVersion={version(_NAME)}", f"/O{dist}", f"/F{stem}", script])
    return dist / f"{stem}.exe"


def _disk_image(app: Path, folder: Path, target: Path) -> Path:
    subprocess.check_call(["ditto", app, folder / app.name])
    (folder / "Applications").symlink_to("/Applications")
    options = ["-volname", app.stem, "-format", "UDZO", "-ov"]
    subprocess.check_call(["hdiutil", "create", *options, "-srcfolder", folder, target])
    return target


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
