"""The way into the readers: a file, a folder or pasted text becomes documents."""

import re
from pathlib import Path

from cded_desktop.documents.errors import PasswordNeededError, UnreadableError
from cded_desktop.documents.model import Document, Paragraph, Role, Source, Span

ENDINGS = (".txt", ".md", ".pdf", ".docx", ".html", ".htm")


def read_document(path: Path, *, password: str | None = None, whole_page: bool = False) -> Document:
    try:
        text = _text_of(path, password, whole_page)
    except UnreadableError:
        raise
    except Exception as error:
        raise UnreadableError(f"{path.name}: it could not be read ({error}). Check the file.") from error
    return _document(text, path.name, str(path))


def read_pasted(text: str, html: str | None = None, name: str = "Pasted text") -> Document:
    return _document(text, name, None)


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in read_document(path).text.splitlines() if line.strip()]


def find_documents(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(p for p in path.rglob("*") if p.suffix.lower() in ENDINGS and p.name[0] not in "~.")


def _text_of(path: Path, password: str | None, whole_page: bool) -> str:
    data = path.read_bytes()
    if data.startswith(b"%PDF"):
        import pypdfium2

        try:
            pdf = pypdfium2.PdfDocument(data, password=password)
        except pypdfium2.PdfiumError as error:
            if "password" in str(error):
                raise PasswordNeededError(f"{path.name}: it is locked. Give its password.") from error
            raise
        text = "\r\n".join(page.get_textpage().get_text_range() for page in pdf)
        return re.sub(r"(?<![.?!])\r\n", " ", text.replace("\ufffe", ""))
    if data.startswith(b"PK"):
        import docx

        return "\n".join(paragraph.text for paragraph in docx.Document(str(path)).paragraphs)
    if path.suffix.lower() in (".html", ".htm"):
        import trafilatura

        return (trafilatura.html2txt(data) if whole_page else trafilatura.extract(data)) or ""
    return data.decode("utf-8-sig", errors="replace")


def _document(raw: str, name: str, path: str | None) -> Document:
    text = ""
    paragraphs = []
    for line in raw.splitlines():
        heading = re.match(r"(#+) +", line)
        line = line[heading.end() :] if heading else line
        if line.strip():
            span = Span(len(text) + len(line) - len(line.lstrip()), len(text) + len(line.rstrip()))
            paragraphs.append(Paragraph(span, Role.HEADING, len(heading[1])) if heading else Paragraph(span))
        text += line + "\n"
    if not paragraphs:
        raise UnreadableError(f"{name}: it holds no text. Check that it is the right file.")
    title = paragraphs[0].span.of(text) if paragraphs[0].role is Role.HEADING else None
    return Document(name, text, tuple(paragraphs), path, Source(title=title))
