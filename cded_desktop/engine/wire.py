"""The messages between the window and the engine: pickles, each after its length."""

import pickle
import struct
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, NamedTuple

import msgspec

from cded_desktop.domain.document import Document, Mark, Paragraph

_LENGTH = struct.Struct("<Q")


class EngineOrder(NamedTuple):
    home: str
    """`CDED_HOME`, which the self-test changes as it runs."""
    released: list[int]
    """The numbers of the documents and generators that the window has let go of."""
    call: bytes
    """A function and its arguments. They are pickled apart, so that a fault in them can be answered."""


def packed(document: Document) -> bytes:
    """The document as bytes. Paragraphs and marks use msgspec, which is ten times as quick as pickle."""
    structure = msgspec.msgpack.encode((document.paragraphs, document.marks))
    return pickle.dumps((replace(document, paragraphs=(), marks=()), structure))


def unpacked(message: bytes) -> Document:
    bare, structure = pickle.loads(message)
    paragraphs, marks = msgspec.msgpack.decode(structure, type=tuple[tuple[Paragraph, ...], tuple[Mark, ...]])
    document: Document = replace(bare, paragraphs=paragraphs, marks=marks)
    return document


def write(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(_LENGTH.pack(len(message)))
    pipe.write(message)
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[bytes]:
    """Yields each message from the pipe, until the other end is gone."""
    while len(header := pipe.read(_LENGTH.size)) == _LENGTH.size:
        (length,) = _LENGTH.unpack(header)
        if len(message := pipe.read(length)) == length:
            yield message
