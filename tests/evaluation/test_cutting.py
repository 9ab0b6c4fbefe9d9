import pytest

from cded_desktop.domain.document import Span
from cded_desktop.evaluation.cutting.overlap import shares_of
from cded_desktop.evaluation.cutting.reading import reading_table
from cded_desktop.training.cutting.cards import UnderlinedCard


def test_shares_are_of_words():
    card = UnderlinedCard(2017, "Tag", "one two three four", (Span(4, 18),))
    assert shares_of(card, [Span(0, 7)]) == (0.5, 0.75, 0.5)


def test_the_reading_counts_its_labels_and_refuses_others(tmp_path):
    labels = tmp_path / "reading.tsv"
    labels.write_text("number\tlabel\n1\tfit\n2\tmisrepresents\n3\tfit\n")
    assert [count for _, count in reading_table(labels).rows] == ["2", "0", "1"]
    labels.write_text("number\tlabel\n1\t\n")
    with pytest.raises(ValueError, match="labels other than"):
        reading_table(labels)
