"""What passes through the pipes: pickles, each after its length. Both ends are this program."""

import struct
from collections.abc import Iterator
from typing import IO, NamedTuple

_LENGTH = struct.Struct("<Q")


class Order(NamedTuple):
    home: str
    """`CDED_HOME`, which the self-test changes as it runs."""
    released: list[int]
    """The numbers of the documents and generators that the window has let go of."""
    call: bytes
    """A function and its arguments. They are pickled apart, so that a fault in them can be answered."""


def write(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(_LENGTH.pack(len(message)))
    pipe.write(message)
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[bytes]:
    """Until the other end is gone."""
    while len(header := pipe.read(_LENGTH.size)) == _LENGTH.size:
        (length,) = _LENGTH.unpack(header)
        if len(message := pipe.read(length)) == length:
            yield message
