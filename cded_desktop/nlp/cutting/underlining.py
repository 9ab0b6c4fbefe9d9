"""A small network that gives each word of a card its chance of being underlined by a debater."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.cutting.features import card_features
from cded_desktop.nlp.cutting.sentences import Sentence
from cded_desktop.nlp.models.model_files import model_file

WEIGHTS_FILE = "underlining.npz"
ROUNDS = 2
_SENTENCES_AT_ONCE = 120


def word_chances(sentences: Sequence[Sentence], tag: str) -> list[Floats]:
    """For each sentence, its words' chances on a card of which half is underlined."""
    chances: list[Floats] = []
    for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
        part = sentences[start : start + _SENTENCES_AT_ONCE]
        card = card_features(part, tag)
        mean = np.mean([logits(weights, card) for weights in _networks()], axis=0)
        chances += np.split(expit(mean), np.cumsum([len(sentence.words) for sentence in part])[:-1])
    return chances


def logits(
    weights: Mapping[str, Any], card: Mapping[str, Any], drop: Callable[[Any], Any] = lambda values: values
) -> Any:
    """The forward pass, in what NumPy and PyTorch have in common, so that what is trained is what runs.

    Words hear from their neighbours and their heads in the parse, then from their sentence and those by it.
    """

    def layer(name: str, values: Any) -> Any:
        return values.reshape(len(values), -1) @ weights[name]

    words = drop(weights["traits"][card["traits"]]).sum(1) + layer("vectors", drop(card["vectors"]))
    words = (words + layer("word_measures", card["word_measures"])).clip(0)
    for number in range(ROUNDS):
        near = layer(f"neighbours{number}", words[card["neighbours"]])
        heard = near + layer(f"head{number}", words[card["head"]]) + layer(f"own{number}", words)
        words = words + drop(heard.clip(0))
    sentences = layer("pooled", drop(card["pooling"] @ words)) + layer("embeddings", drop(card["embeddings"]))
    sentences = (sentences + layer("sentence_measures", card["sentence_measures"])).clip(0)
    sentences = sentences + layer("sentence_neighbours", drop(sentences[card["sentence_neighbours"]]))
    sentences = sentences - layer("card", sentences.mean(0)[None])
    joined = layer("word", words) + layer("sentence", drop(sentences))[card["sentence_of"]]
    direct = layer("direct", card["sentence_measures"])[card["sentence_of"]]
    return (layer("out", joined.clip(0)) + direct)[:, 0] + weights["bias"]


@cache
def _networks() -> list[dict[str, Floats]]:
    """Several, trained from different seeds. Each stored array has a row for each."""
    with np.load(model_file(WEIGHTS_FILE)) as stored:
        arrays = {name: stored[name].astype(np.float32) for name in stored.files}
    return [{name: array[n] for name, array in arrays.items()} for n in range(len(arrays["bias"]))]
