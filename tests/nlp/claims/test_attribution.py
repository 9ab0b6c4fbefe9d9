import pytest

from cded_desktop.nlp.claims.attribution import speaker_of
from cded_desktop.nlp.claims.claim_list import says_the_same
from cded_desktop.nlp.claims.disputes import is_dismissed
from cded_desktop.nlp.claims.voices import voice_at
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.sentence_table import reading_of
from cded_desktop.readers.reader import read_pasted


def voice_of(text, sentence):
    collection = Collection([reading_of(read_pasted(text))])
    return voice_at(collection, collection.place(sentence, sentence))


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("Critics claim that quotas harm small fleets.", "Critics"),
        ("Ann Lee, an economist, argues that quotas harm small fleets.", "Ann Lee"),
        ("“Quotas harm small fleets,” said Bo Diaz, who runs the harbour.", "Bo Diaz"),
        ("According to the Harbour Trust, quotas harm small fleets.", "the Harbour Trust"),
        ("A study by the Lantern Institute found that quotas work.", "the Lantern Institute"),
        ("A recent study found that quotas work.", None),
        ("Only 22% of adults say that quotas work.", None),
        ("Quotas harm small fleets.", None),
    ],
)
def test_the_speaker_is_named_only_where_the_text_names_one(text, speaker):
    assert speaker_of(text) == speaker


def test_a_pronoun_takes_the_speaker_before_it():
    assert speaker_of("She adds that boats cheat.", "Ann Lee says that quotas fail.") == "Ann Lee"


@pytest.mark.parametrize(
    ("sentence", "following", "disputed"),
    [
        ("Critics claim that quotas kill jobs.", "In fact, employment has risen.", True),
        ("We are often told that quotas kill jobs.", "But the harbour has never been busier.", True),
        ("The minister says that quotas kill jobs.", "That is simply wrong.", True),
        ("The trawler lobby likes to warn that quotas kill jobs.", "Employment has risen every year.", True),
        ("Critics claim that quotas kill jobs.", "But supporters say that they save them.", False),
        pytest.param(
            *("Critics claim that quotas kill jobs.", "They point to the empty harbour.", False),
            marks=pytest.mark.xfail(reason='a known limit: the scorer takes "critics claim" for a rejection'),
        ),
        ("Quotas kill jobs.", "In fact, they have closed whole towns.", False),
    ],
)
def test_a_view_raised_only_to_be_rejected_is_flagged(sentence, following, disputed):
    assert voice_of(f"{sentence} {following}", 0).disputed_by_author is disputed


def test_every_sentence_of_a_quotation_belongs_to_its_speaker():
    text = "“The fleet is dying,” said Bo Diaz. “Quotas kill jobs. Nobody listens.” Quotas save fish."
    assert [voice_of(text, sentence).speaker for sentence in range(4)] == ["Bo Diaz"] * 3 + [None]


def test_a_lead_in_can_dismiss_its_claim():
    assert is_dismissed("Many people wrongly believe that ")
    assert not is_dismissed("Many people believe that ")


def test_rewordings_merge_and_opposites_do_not():
    assert says_the_same("Fishing quotas destroy jobs", "Jobs are destroyed by fishing quotas")
    assert not says_the_same("Fishing quotas destroy jobs", "Fishing quotas do not destroy jobs")
    assert not says_the_same("Fishing quotas increase employment", "Fishing quotas reduce employment")
