"""The features of sections 5.1 to 5.4 of the paper."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from scipy.special import expit
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Candidates, Ranking
from cded_desktop.nlp.evidence.context_free import surface_characteristics, surface_coherence
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.vectors import summed_vector
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.training.paper.annotations import ENTITIES, SLOTS, annotate
from cded_desktop.training.paper.cover import top_of_cover
from cded_desktop.training.paper.lexicons import Lexicons, terms, weigh
from cded_desktop.training.paper.pipeline import Parts, ScreenedCandidates
from cded_desktop.training.paper.relatedness import View, find_acronyms, fit_tfidf


class SentenceTraits:
    """What the paper's features need to know of each sentence in a collection."""

    def __init__(self, collection: Collection, lexicons: Lexicons, work: Path) -> None:
        texts = [plain(collection.text(sentence)) for sentence in range(len(collection))]
        annotations, text_terms = annotate(collection, work), [terms(text) for text in texts]
        self.sentiment = np.array([_sentiment(text) for text in texts])
        named = {f"learned_{kind}": lexicon for kind, lexicon in lexicons.evidence.items()}
        self.signs = {
            name: np.array([weigh(lexicon, sentence) for sentence in text_terms])
            for name, lexicon in (named | {"subjectivity": lexicons.subjective}).items()
        }
        self.signs |= {label: np.log1p([a.entities.count(label) for a in annotations]) for label in ENTITIES}
        self.signs["named_opinion"] = np.array([a.has_named_opinion for a in annotations], float)
        self.signs["sentiment_strength"] = np.abs(self.sentiment)

        whole = [stems(text) for text in texts]
        tfidf = fit_tfidf(whole, lexicons.families | find_acronyms(" ".join(texts)))
        # Where there is no heading, as throughout the corpus, the paragraph's first sentence stands in.
        openings = np.flatnonzero(collection.opens_paragraph)[collection.paragraph]
        headings = [stems(collection.heading_of(n)) or whole[opening] for n, opening in enumerate(openings)]
        self.views = {"whole": View(whole, tfidf), "heading": View(headings, tfidf)}
        self.views |= {slot: View([a.slots[slot] for a in annotations], tfidf) for slot in SLOTS}


class PaperFeatures:
    """The paper's features, as pipeline `parts`. Each query must say where its claim is stated."""

    def __init__(self, lexicons: Lexicons, work: Path) -> None:
        self._lexicons = lexicons
        self.described = cache(lambda collection: SentenceTraits(collection, lexicons, work))
        self.parts = Parts(
            surface_coherence, self._characteristics, _retain, _claims_article, self._context, self._selection
        )

    def _characteristics(self, collection: Collection, candidates: Candidates) -> Features:
        signs = self.described(collection).signs
        return surface_characteristics(collection, candidates) | {
            name: candidates.max(values) for name, values in signs.items()
        }

    def _context(self, query: Query, screened: ScreenedCandidates) -> Features:
        described, candidates, paragraph = (
            self.described(query.collection),
            screened.candidates,
            query.collection.paragraph,
        )
        at = _stated_at(query)
        distance = np.maximum(np.maximum(candidates.first - at, at - candidates.last), 0)
        features = {
            "holds_claim": distance == 0,
            "log_distance": np.log1p(distance),
            "after_claim": candidates.first > at,
            "same_paragraph": paragraph[candidates.first] == paragraph[at],
            "sentiment_agreement": candidates.sum(described.sentiment)
            / candidates.size
            * _sentiment(query.claim),
        }
        for name, view in described.views.items():
            features[f"tfidf_{name}"] = view.tfidf(query.stems, candidates)
            features[f"word2vec_{name}"] = view.word2vec(query.stems, candidates)
        return features

    def _selection(self, query: Query, ranking: Ranking) -> Features:
        claim_terms, whole = terms(query.claim), self.described(query.collection).views["whole"]
        sentences = np.flatnonzero(_claims_article(query))
        article = Candidates(sentences, sentences)
        features = {
            "factual": weigh(self._lexicons.factual, claim_terms),
            "word2vec_topic": summed_vector(query.claim) @ summed_vector(query.motion),
            "topic_words": len(set(query.stems) & set(stems(query.motion))) / max(len(query.stems), 1),
            "tfidf_article": whole.tfidf(query.stems, article).mean(),
            "word2vec_article": whole.word2vec(query.stems, article).mean(),
        }
        for kind, scores in zip(EvidenceType, ranking.scores.T, strict=True):
            chances: Floats = np.append(expit(scores[np.isfinite(scores)]), 0)
            features |= {
                f"claim_words_{kind}": weigh(self._lexicons.claims[kind], claim_terms),
                f"max_{kind}": chances.max(),
                f"mean_{kind}": chances.mean(),
                f"spread_{kind}": chances.std(),
                f"retained_{kind}": np.log(len(chances)),
                f"retained_share_{kind}": len(chances) / len(sentences),
            }
        return {name: [value] for name, value in features.items()}


def _retain(screened: ScreenedCandidates) -> Mask:
    return np.array([top_of_cover(screened.candidates, scores) for scores in screened.average.T]).T


def _claims_article(query: Query) -> Mask:
    document = query.collection.document
    same: Mask = document == document[_stated_at(query)]
    return same


def _stated_at(query: Query) -> int:
    if query.stated_at is None:
        raise ValueError("The paper's configuration needs to know where each claim is stated.")
    return query.stated_at


@cache
def _vader() -> SentimentIntensityAnalyzer:
    return SentimentIntensityAnalyzer()


@lru_cache(maxsize=16)
def _sentiment(text: str) -> float:
    return float(_vader().polarity_scores(text)["compound"])
