import os
import shutil
import subprocess
import sys
import tarfile

import pytest
from installers import debian_package, portable_archive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are the Linux packages")


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "cded"
    folder.mkdir(mode=0o700)
    (folder / "cded").touch(mode=0o700)
    return folder


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_the_deb_is_for_every_user_and_asks_for_no_python(bundle, tmp_path):
    deb = debian_package(bundle, tmp_path / "tree", tmp_path / "cded.deb")
    listing = subprocess.check_output(["dpkg-deb", "--contents", deb], text=True).splitlines()
    modes = {line.split()[5]: line.split()[0] for line in listing}
    assert modes["./opt/cded-desktop/cded"] == "-rwxr-xr-x"
    assert {"./usr/bin/cded", "./usr/share/applications/cded-desktop.desktop"} <= set(modes)
    depends = subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
    assert "libegl1" in depends
    assert "python" not in depends


def test_the_portable_folder_joins_and_leaves_the_menu(bundle, tmp_path):
    with tarfile.open(portable_archive(bundle, tmp_path / "cded.tar.gz")) as archive:
        archive.extractall(tmp_path / "Débat $5 100%", filter="data")
    script = tmp_path / "Débat $5 100%" / "cded-desktop" / "add-to-menu"
    share = tmp_path / "share"
    entry = share / "applications" / "cded-desktop.desktop"
    environment = {"PATH": os.defpath, "XDG_DATA_HOME": str(share)}
    subprocess.run([script], env=environment, check=True, capture_output=True)
    assert rf'Exec="{tmp_path}/Débat \\$5 100%%/cded-desktop/cded" %F' in entry.read_text().splitlines()
    assert (share / "mime" / "packages" / "cded-desktop.xml").is_file()
    subprocess.run([script, "--remove"], env=environment, check=True, capture_output=True)
    assert list(share.rglob("cded-desktop.*")) == []
