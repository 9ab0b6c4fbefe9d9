import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cded_desktop.briefs.coverage import coverage
from cded_desktop.briefs.exports.clipboard import as_html
from cded_desktop.cases import edits, review
from cded_desktop.cases.contentions import listed_contentions
from cded_desktop.domain.case_errors import CaseError, NewerFormatError
from cded_desktop.storage import case_file, codec
from cded_desktop.storage.case_file import read_case, write_case
from tests.cases.making import AUDIT, REPORT, SOURCE, answer, worked

STORED = Path(__file__).parent / "stored"


@pytest.fixture
def path(tmp_path):
    write_case(worked(), tmp_path / "buses.cded")
    return tmp_path / "buses.cded"


def tree_of(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def rewrite(path, steps, value):
    tree = node = tree_of(path)
    for step in steps[:-1]:
        node = node[step]
    node[steps[-1]] = value
    path.write_bytes(gzip.compress(json.dumps(tree).encode()))


def leaves(node, steps=()):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for step, child in children:
        yield (*steps, step)
        yield from leaves(child, (*steps, step))


def test_a_case_comes_back_whole_under_a_fresh_id(tmp_path):
    case = worked()
    write_case(case, tmp_path / "a.cded")
    read = read_case(tmp_path / "a.cded")
    assert read.id != case.id
    assert replace(read, id=case.id) == case
    assert not review.needs_analysis(read)


@pytest.mark.parametrize("version", range(1, codec.FORMAT + 1))
def test_the_stored_sample_of_each_format_opens(version):
    case = read_case(STORED / f"format-{version}.cded")
    assert (case.motion, case.notes) == ("Buses should be free", "Ask about the night routes")
    assert [item.source for item in case.documents] == [SOURCE, AUDIT.source]
    assert [entry.kind for entry in case.brief] == ["heading", "card", "analytic", "heading", "card"]
    assert [passage.type for passage in review.listed_claims(case)[0].evidence] == ["study", "anecdotal"]
    assert case.opponent_claims[0].answer == answer()


def test_format_1_is_due_an_analysis_and_format_2_holds_contentions_and_doubts():
    old, new = (read_case(STORED / f"format-{version}.cded") for version in (1, 2))
    assert review.needs_analysis(old)
    assert old.kept_claims == new.kept_claims
    assert [each.title for each in listed_contentions(new, review.listed_claims(new))] == ["Jobs", "Budget"]
    assert [doubt.span.of(AUDIT.text) for doubt in new.documents[1].document.doubts] == ["3 million"]


def test_no_stored_field_has_been_renamed_or_removed(tmp_path):
    """Unknown fields are ignored on reading, so a rename would lose data without any error."""
    sample = STORED / f"format-{codec.FORMAT}.cded"
    write_case(read_case(sample), tmp_path / "again.cded")
    assert set(leaves(tree_of(sample))) <= set(leaves(tree_of(tmp_path / "again.cded")))


def test_a_newer_file_is_neither_read_nor_overwritten(path):
    rewrite(path, ["case"], "of a shape that we do not know")
    rewrite(path, ["format"], codec.FORMAT + 1)
    before = path.read_bytes()
    with pytest.raises(NewerFormatError, match="newer version"):
        read_case(path)
    with pytest.raises(NewerFormatError):
        write_case(worked(), path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("steps", "value", "flaw"),
    [
        (["findings", "detected", 0, "evidence", 0, "text"], "Employment fell.", "differs from its source"),
        (["kept_claims", 0, "accepted", 0, "text"], "Invented.", "differs from its source"),
        (["documents", 0, "document", "text"], REPORT.text.replace("rose", "sank"), "outside its documents"),
        (["brief", 1, "cut", "body", "span", "end"], 10**6, "outside its documents"),
        (["brief", 1, "cut", "highlighted", 0, "start"], -5, "malformed"),
        (["brief", 2, "kind"], "card", "malformed"),
        (["documents", 0, "document", "paragraphs", 1, "span", "start"], 0, "layout"),
        (["motion"], 7, "wrong kind"),
    ],
)
def test_a_tampered_file_is_refused(path, steps, value, flaw):
    rewrite(path, ["case", *steps], value)
    with pytest.raises(CaseError, match=f"buses.cded.*{flaw}"):
        read_case(path)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from([None, -1, 0, 10**30, 1e308, "", "x", "\ud83d", [], {}, True]))
def test_any_one_wrong_value_is_refused_or_harmless(tmp_path, data, value):
    path = tmp_path / "changed.cded"
    path.write_bytes((STORED / f"format-{data.draw(st.integers(1, codec.FORMAT))}.cded").read_bytes())
    rewrite(path, data.draw(st.sampled_from(list(leaves(tree_of(path))))), value)
    try:
        case = read_case(path)
    except CaseError as error:
        assert "changed.cded" in str(error)
    else:
        assert "<body>" in as_html(case, case.brief)
        assert len(coverage(case)) <= 3


@pytest.mark.parametrize(
    "content", [b"", b"plain text", gzip.compress(b"[1]"), gzip.compress(b'{"case":' + b"[" * 10**5)], ids=len
)
def test_what_is_not_a_case_is_named(tmp_path, content):
    (tmp_path / "odd.cded").write_bytes(content)
    with pytest.raises(CaseError, match=r"odd\.cded: this is a damaged"):
        read_case(tmp_path / "odd.cded")


def test_a_file_cut_short_is_refused(path):
    path.write_bytes(path.read_bytes()[:-4])
    with pytest.raises(CaseError, match="cannot be unpacked"):
        read_case(path)


def test_the_size_limit_holds_for_reading_and_writing(path, monkeypatch):
    monkeypatch.setattr(case_file, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(CaseError, match="over the limit"):
        read_case(path)
    with pytest.raises(CaseError, match="not written"):
        write_case(worked(), path)


def test_the_senders_paths_are_dropped(path):
    rewrite(path, ["case", "documents", 0, "document", "path"], "/somewhere/report.txt")
    assert read_case(path).documents[0].document.path is None


def test_half_a_surrogate_pair_does_not_stop_a_save(tmp_path):
    write_case(edits.set_notes("caf\udce9 🚌").apply(worked()), tmp_path / "a.cded")
    assert read_case(tmp_path / "a.cded").notes == "caf? 🚌"
