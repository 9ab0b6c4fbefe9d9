"""Feeds a reader damaged files. It is run by hand, not by pytest:

    python -m tests.readers.fuzz pdf --seconds 600 --seeds FOLDER

A reader may refuse a file. A finding is any other exception, an unsound document, or a slow read.
"""

import argparse
import copy
import faulthandler
import io
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from itertools import pairwise
from pathlib import Path

from lxml import etree

from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_document, read_pasted
from cded_desktop.readers.text.characters import mend
from tests.readers import makers
from tests.readers.makers import MORE_PROSE, PROSE, lines_at, para, run, text_at, wrapped

SLOW_CPU_SECONDS = 5
HANG_SECONDS = 400
LARGEST_SEED = 300_000
TOKEN = re.compile(rb"<[^<>]{0,200}>|\\?\w+|\s+|.", re.DOTALL)
ODD_TOKENS = [
    *(
        b"0",
        b"-1",
        b"99999999999",
        b"0.0001",
        b"\x00",
        b"\x02",
        b"\xff\xfe",
        b"\n",
        b"\n\n",
        b"\t",
        b"-\n",
        b"{",
        b"}",
    ),
    *(
        text.encode()
        for text in ("²", "😀", "\ufffe", "\u2028", "\u0301", "İ", "&#0;", "&#xD800;", "Lee ’20 (", "By ")
    ),
]
PAGE = makers.web_page(
    f"<h1>Parking</h1><p class=byline>By Ann Lee, 4 March 2021</p><p>{PROSE}<sup>1</sup></p>"
    f"<table><tr><td>a</td><td>b</td></tr></table><h4>Tag</h4><p><b>Lee 20</b> (2020)</p><p>"
    f"<u>{MORE_PROSE}</u></p>",
    "<title>Parking | News</title><script"
    ' type="application/ld+json">{"@type":"Article","author":["A B"]}</script>',
)
TEXT = "\n".join(["Parking", "By Ann Lee", *wrapped(PROSE), "", "7", MORE_PROSE, "References", "Lee 2020."])
SEEDS = {
    "txt": TEXT,
    "md": f"---\ntitle: A\n---\n# B\n\n[a](b) *c*[^1]\n\n| a | b |\n|-|-|\n|1|2|\n\n> - {TEXT}\n\n[^1]: d",
    "html": PAGE,
    "paste": PAGE,
    "mhtml": f'Content-Type: multipart/related; boundary="B"\n\n--B\nContent-Type: text/html\n\n{PAGE}',
    "rtf": rf"{{\rtf1{{\colortbl;\red9;}}{{\stylesheet{{\s1 heading 1;}}}}\s1 A\par\pard\u233?\'e9"
    rf"{{\footnote B}}\highlight1 {PROSE}\par\intbl a\cell b\cell\row}}",
    "docx": makers.docx(para("Tag", "Heading4"), para(run("Lee 20", "<w:b/>") + run(" (2020)")), para(PROSE)),
    "odt": makers.odt(f'<text:h text:outline-level="2">A</text:h><text:p>{PROSE}<text:s/></text:p>'),
    "epub": makers.epub({"a": PAGE}, ["a"], "<dc:creator>Lee, Ann</dc:creator><dc:date>2021</dc:date>"),
    "pdf": makers.pdf(
        *(
            text_at(72, 40, f"Review {number}", 8)
            + text_at(72, 120, "Parking", 18, "F2")
            + lines_at(72, 200, wrapped(PROSE, 36))
            + lines_at(320, 200, wrapped(MORE_PROSE, 36))
            + text_at(72, 700, "1 A note.", 7)
            for number in (1, 2)
        )
    ),
}


def check_offsets(document):
    """What the rest of the application relies on."""
    text = document.text
    spans = [paragraph.span for paragraph in document.paragraphs]
    assert [span.of(text) for span in spans] == [line.strip() for line in text.split("\n") if line.strip()]
    assert all(before.end < after.start for before, after in pairwise(spans))
    assert text.splitlines() == text.removesuffix("\n").split("\n")
    assert not re.search("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", text)
    assert all(0 <= mark.span.start < mark.span.end <= len(text) for mark in document.marks)
    assert all(0 <= doubt.span.start < doubt.span.end <= len(text) for doubt in document.doubts)
    assert all(before.start <= after.start <= len(text) for before, after in pairwise(document.pages))
    for card in document.cards:
        assert 0 <= card.tag.start <= card.tag.end <= card.body.start <= card.body.end <= len(text)
    assert all(before.body.end <= after.tag.start for before, after in pairwise(document.cards))
    details = (*document.source.authors, document.source.title or "", document.source.url or "")
    assert all(mend(detail) == detail for detail in details)


def mutate(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.9:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choices(list(members), [1 + len(content) ** 0.5 for content in members.values()])[0]
        change = mutate_tree if name.endswith((".xml", ".opf")) and chance.random() < 0.8 else mutate_bytes
        return makers.zipped(members | {name: change(members[name], chance)})
    return mutate_bytes(data, chance)


def mutate_tree(data, chance):
    """Leaves the XML well formed, so that the damage gets past the parser."""
    root = etree.fromstring(data)
    for _ in range(chance.choice([1, 2, 5, 20])):
        element, other = chance.choices(list(root.iter(etree.Element)), k=2)
        odd = chance.choice(
            ["", "0", "-1", "9" * 30, "²", "İ", "Lee ’20 (", "Heading4", "word-", *other.values()]
        )
        change = chance.randrange(5)
        if change == 0 and element is not root:
            element.getparent().remove(element)
        elif change == 1 and len(other) < 50:
            element.insert(0, copy.deepcopy(other))
        elif change == 2:
            element.tag = other.tag
        elif change == 3 and element.keys():
            element.set(chance.choice(element.keys()), odd)
        else:
            element.text = odd * chance.choice([1, 1, 3000])
    return etree.tostring(root)


def mutate_bytes(data, chance):
    tokens = TOKEN.findall(data) or [b""]
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        at, length = chance.randrange(len(tokens) + 1), chance.choice([1, 1, 3, 30])
        piece = tokens[at : at + length]
        other = chance.randrange(len(tokens) + 1)
        tokens[at : at + length] = chance.choice(
            [
                [],
                [chance.choice(ODD_TOKENS)],
                [chance.randbytes(length)],
                [str(chance.randrange(800)).encode()],
                tokens[other : other + length] + piece,
                [b"".join(piece)[:100] * chance.choice([2, 50, 3000])],
            ]
        )
    data = b"".join(tokens)
    return data[: chance.randrange(len(data) + 1)] if chance.random() < 0.05 else data


def outcome(kind, path):
    """Either "read" or "refused", or else what was found."""
    started = time.process_time()
    try:
        if kind == "paste":
            check_offsets(read_pasted("", path.read_bytes().decode(errors="surrogateescape")))
        else:
            check_offsets(read_document(path, whole_page=path.stat().st_size % 2 == 0))
        result = "read"
    except UnreadableError as error:
        tripped = "tripped up" in str(error) or isinstance(error.__cause__, subprocess.SubprocessError)
        result = repr(error.__cause__)[:200] if tripped else "refused"
    except AssertionError:
        result = "unsound document"
    return "slow" if time.process_time() - started > SLOW_CPU_SECONDS else result


def cpu_seconds():
    """Of this process and its children."""
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(description="Feed a reader damaged files.")
    parser.add_argument("kind", choices=SEEDS)
    parser.add_argument("--seconds", type=float, default=600, help="of processor time")
    parser.add_argument("--seeds", type=Path, help="a folder of real files to damage as well")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    own = SEEDS[args.kind] if isinstance(SEEDS[args.kind], bytes) else SEEDS[args.kind].encode()
    paths = sorted(args.seeds.glob(f"*.{args.kind}")) if args.seeds else []
    real = [path.read_bytes() for path in paths if path.stat().st_size < LARGEST_SEED]
    chance = random.Random(args.seed)
    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{args.kind}-"))
    counts = {"read": 0, "refused": 0, "findings": 0}
    end = cpu_seconds() + args.seconds
    while cpu_seconds() < end:
        path = folder / f"input-{counts['findings']}.{args.kind}"
        path.write_bytes(mutate(chance.choice(real) if real and chance.random() < 0.1 else own, chance))
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        result = outcome(args.kind, path)
        if result not in counts:
            print(path, result, flush=True)
        counts[result if result in counts else "findings"] += 1
    print(args.kind, counts)
    return int(counts["findings"] > 0)


if __name__ == "__main__":
    sys.exit(main())
