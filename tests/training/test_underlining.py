import pytest

from cded_desktop.domain.document import Span
from cded_desktop.nlp.cutting.features import card_features
from cded_desktop.nlp.cutting.sentences import sentences_of
from cded_desktop.nlp.cutting.underlining import logits
from cded_desktop.training.cutting.cards import UnderlinedCard

pytest.importorskip("torch", reason="needs the training extra")


@pytest.mark.parametrize("underlined", [Span(0, 23), Span(24, 45)])
def test_what_is_learned_in_pytorch_holds_in_numpy(underlined):
    from cded_desktop.training.cutting.recipe import example_of, fit

    card = UnderlinedCard(2013, "Buses", "Free buses create jobs. The weather was mild.", (underlined,))
    sentences = sentences_of(card.text)
    example = example_of(card, sentences, card.tag)
    scores = logits(fit([example] * 60, seed=0), card_features(sentences, card.tag))
    assert (scores > 0).tolist() == example["labels"].bool().tolist()
