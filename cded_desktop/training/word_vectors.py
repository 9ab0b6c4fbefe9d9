"""Trains the Word2Vec vectors over stems, with gensim."""

import zlib
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors, Word2Vec

from cded_desktop.nlp.models.vectors import word_vectors
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.training.corpora.arguments import load_argq, load_perspectrum, load_valueeval
from cded_desktop.training.corpora.debatesum import load_cards
from cded_desktop.training.corpora.ibm2015 import topics_apart_from
from cded_desktop.training.corpora.splits import TEST_TOPICS, is_kept_out


def wikipedia_paragraphs(corpora: Path) -> list[str]:
    articles = {a.key: a for topic in topics_apart_from(corpora, TEST_TOPICS) for a in topic.articles}
    return [
        paragraph.span.of(article.text) for article in articles.values() for paragraph in article.paragraphs
    ]


def keyed_vectors() -> KeyedVectors:
    """The shipped vectors in gensim's form, for searches by similarity."""
    rows, vectors = word_vectors()
    keyed = KeyedVectors(vectors.shape[1])
    keyed.add_vectors(list(rows), vectors)
    return keyed


def train_vectors(corpora: Path, out: Path) -> None:
    texts = wikipedia_paragraphs(corpora)
    texts += [a.text for a in load_argq(corpora) + load_valueeval(corpora) if not is_kept_out(a.motion)]
    texts += [text for c in load_perspectrum(corpora) if not is_kept_out(c.motion) for text in c.texts]
    texts += [card.text for card in load_cards(corpora, "train")]
    # One worker and a fixed hash make the result repeatable.
    model = Word2Vec(
        [stems(text) for text in texts],
        vector_size=96,
        sg=1,
        min_count=4,
        sample=1e-4,
        epochs=10,
        workers=1,
        seed=0,
        hashfxn=lambda word: zlib.crc32(word.encode()),
    )
    # Vectors from a small corpus share one large direction, which makes all words look alike.
    vectors = model.wv.vectors - model.wv.vectors.mean(axis=0)
    np.savez_compressed(out / "vectors.npz", stems=model.wv.index_to_key, vectors=vectors.astype(np.float16))
