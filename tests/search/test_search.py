import pytest

from cded_desktop.cases import edits
from cded_desktop.domain.findings import Progress
from cded_desktop.search.hits import search
from cded_desktop.storage.store import Store
from tests.cases.making import case_of, document_of, place_of, worked

FERRY = (
    "🚢 " + "Harbour news comes first. " * 20 + "The U.S. ferry doesn't run at night. " + "So it goes. " * 40
)
FERRIES = document_of("ferries.txt", "Doctors say that cigarettes cause cancer.", FERRY)


@pytest.fixture
def store():
    with Store() as store:
        store.save(worked())
        store.save(case_of(FERRIES, name="Ferries"))
        yield store


def hits(store, query, open_case=None, **options):
    *progress, found = search(store, open_case, query, **options)
    assert all(isinstance(step, Progress) for step in progress)
    return found


def test_words_are_found_in_any_form_in_every_case(store):
    found = hits(store, "NIGHTS")
    assert {(hit.case_title, hit.kind) for hit in found} == {
        ("Ferries", "document"),
        ("Buses should be free", "document"),
        ("Buses should be free", "note"),
    }
    assert [[span.of(hit.text) for span in hit.matches] for hit in found] == [["night"]] * 3
    assert all(store.peek(hit.case_id).text_at(hit.place) == hit.text for hit in found if hit.place)


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("U.S. doesn't", 1),
        ('"ferry doesn\'t"', 1),
        ('"ferry night"', 0),
        ("zoe", 1),
        ("NOT fall", 1),
        ('* " (', 0),
        ("", 0),
        ("ferry\0\ud83d", 1),
    ],
    ids=ascii,
)
def test_a_query_is_words_and_never_syntax(store, query, count):
    assert len(hits(store, query)) == count


def test_the_index_follows_edits_and_deletions(store):
    ferries = store.load(store.cases()[0].id)
    assert len(hits(store, "cigarettes")) == 1
    unsaved = edits.set_notes("Cigarettes again").apply(edits.remove_document(FERRIES.key).apply(ferries))
    assert [hit.kind for hit in hits(store, "cigarettes", unsaved)] == ["note"]
    assert [hit.kind for hit in hits(store, "cigarettes")] == ["document"]
    store.delete(ferries.id)
    assert hits(store, "cigarettes") == []


def test_a_cards_hit_leads_to_the_card():
    case = worked()
    assert [hit.item_id for hit in hits(None, "drains", case) if hit.kind == "card"] == [case.brief[4].id]


def test_a_damaged_or_unwritable_index_is_no_obstacle(store, home):
    expected = hits(store, "night")
    (index,) = (home / "cache").glob("search*")
    index.write_bytes(b"damaged" * 1000)
    assert hits(store, "night") == expected
    index.unlink()
    index.mkdir()
    assert hits(store, "night") == expected


def test_meaning_finds_what_shares_no_word(store):
    assert hits(store, "smoking harms health") == []
    best = hits(store, "smoking harms health", by_meaning=True)[0]
    assert (best.text, best.place) == (
        "Doctors say that cigarettes cause cancer.",
        place_of(FERRIES, best.text),
    )


def test_a_hit_says_where_its_paragraph_was_cut(store):
    found = [hits(store, word)[0] for word in ("harbour", "ferry", "cigarettes")]
    assert [(hit.cut_before, hit.cut_after) for hit in found] == [(False, True), (True, True), (False, False)]
