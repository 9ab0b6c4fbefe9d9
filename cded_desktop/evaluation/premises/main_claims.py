"""Measures how well a claim is matched to a list of main claims."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from cded_desktop.domain.premise import Link, Question, UnusableTextError
from cded_desktop.evaluation.premises.takelab import paper_tables
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.conclusions import Aim, aim_of
from cded_desktop.nlp.premises.speech import claims_in
from cded_desktop.storage.bank_file import shipped_bank
from cded_desktop.training.corpora.arguments import load_argkp
from cded_desktop.training.corpora.premise_sets import Query, load_comarg, load_takelab, queries_of


def evaluate(corpora: Path) -> Iterator[Table]:
    yield from paper_tables(load_takelab(corpora))
    yield matching_table("ArgKP dev", queries_of(*load_argkp(corpora, "dev")))
    yield matching_table("ComArg", load_comarg(corpora))


def matching_table(name: str, queries: Sequence[Query]) -> Table:
    """Top-1 counts the texts that have a right main claim."""
    unmatched = [not query.right for query in queries]
    nearest = [
        query.listed[int(np.argmax(embed(query.listed) @ embed([query.text])[0]))] for query in queries
    ]
    picked, declined = zip(*map(_best_match, queries), strict=True)
    rows: list[tuple[str | float, ...]] = [
        (
            'cosine; always "no match"',
            *_top_one(queries, nearest),
            f1_score(unmatched, [True] * len(queries)),
        ),
        ("what ships", *_top_one(queries, picked), f1_score(unmatched, declined, zero_division=0)),
    ]
    title = f"{name}: {len(queries)} texts, {sum(unmatched)} with no match; both sides' main claims listed"
    return table(title, ("model", "top-1", "top-1, mean of motions", 'F1 for "no match"'), rows)


def _best_match(query: Query) -> tuple[str, bool]:
    """The best match of any claim in the text, and whether none of them was linked."""
    found = _aims(Question(query.text, query.motion, main_claims=query.listed))
    if not found:
        return "", True
    best = max((each.matches[0] for each in found), key=lambda match: match.score)
    return best.text, all(each.link is Link.NONE for each in found)


def _aims(question: Question) -> list[Aim]:
    try:
        claims, _ = claims_in(question.text, question.motion)
    except UnusableTextError:
        return []
    return [aim_of(said, question, shipped_bank()) for said in claims]


def _top_one(queries: Sequence[Query], picked: Sequence[str]) -> tuple[float, str]:
    hits = defaultdict(list)
    for query, text in zip(queries, picked, strict=True):
        if query.right:
            hits[query.motion].append(text in query.right)
    overall = float(np.mean([hit for each in hits.values() for hit in each]))
    return overall, with_interval([float(np.mean(each)) for each in hits.values()])
