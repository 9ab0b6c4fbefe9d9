"""Replaces the stock hook, which takes in Thinc's tests."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# It reads its GPU kernels' source on import, with or without a GPU.
datas = collect_data_files("thinc", includes=["**/*.cu"])
hiddenimports = collect_submodules("thinc", lambda name: ".tests" not in name)
