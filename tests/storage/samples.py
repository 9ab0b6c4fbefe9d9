import gzip
from pathlib import Path

from cded_desktop.storage.database import FILES


def stored_sample(folder, version):
    """Fills `folder` with a store as the app of that format wrote it."""
    folder.mkdir(exist_ok=True)
    sample = Path(__file__).parent / "stored" / f"format-{version}.sqlite3.gz"
    for name in FILES.values():
        (folder / name).write_bytes(gzip.decompress(sample.read_bytes()))
    return folder
