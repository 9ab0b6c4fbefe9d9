import pytest

from cded_desktop.readers.reader import read_document


@pytest.fixture
def read(tmp_path):
    """Saves the content under that name and reads it back."""

    def save_and_read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_document(path, **options)

    return save_and_read
