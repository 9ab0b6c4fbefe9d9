"""Scores what ships. Tables of matches stop before the premises, which take most of the time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Link, Question, UnusableTextError
from cded_desktop.evaluation.premises.takelab import paper_tables
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.conclusions import Aim, aim_of
from cded_desktop.nlp.premises.explanation import explain
from cded_desktop.nlp.premises.speech import claims_in
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.storage.bank_file import shipped_bank
from cded_desktop.training.corpora.arguments import Argument, load_argkp
from cded_desktop.training.corpora.premise_sets import (
    Enthymeme,
    load_arct,
    load_comarg,
    load_remarks,
    load_takelab,
)
from cded_desktop.training.corpora.splits import is_kept_out
from cded_desktop.training.premises.matcher import Query, queries_of

_PREMISES_READ = 3


def evaluate(corpora: Path) -> Iterator[Table]:
    yield from paper_tables(load_takelab(corpora))
    yield matching_table("ArgKP dev", queries_of(*load_argkp(corpora, "dev")))
    yield matching_table("ComArg", load_comarg(corpora))
    yield side_table(load_remarks())
    yield overlap_table(load_arct(corpora, "dev"))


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


def side_table(remarks: Sequence[Argument]) -> Table:
    outcomes = defaultdict(list)
    for remark in remarks:
        aims = _aims(Question(remark.text, remark.motion))
        side = aims[0].stance if aims else Stance.UNCLEAR
        right, wrong = (Stance.PRO, Stance.CON) if remark.is_pro else (Stance.CON, Stance.PRO)
        seen = "never saw" if is_kept_out(remark.motion) else "learned from"
        outcomes[seen].append([side is each for each in (right, wrong, Stance.UNCLEAR)])
    rows = [[seen, str(len(each)), *np.mean(each, axis=0)] for seen, each in sorted(outcomes.items())]
    header = ("motions that the stance model", "remarks", "right", "wrong", "unclear")
    return table("The speaker's side of a bank motion, on the development remarks", header, rows)


def overlap_table(arguments: Sequence[Enthymeme]) -> Table:
    ours = [_premises(argument) for argument in arguments]
    baseline = [[f"If {argument.reason}, then {argument.conclusion}"] for argument in arguments]
    rows: list[tuple[str | float, ...]] = [
        (name, *(_overlap(arguments, offered, only_new=only_new) for only_new in (False, True)))
        for name, offered in (("if reason, then conclusion", baseline), ("what ships, best of three", ours))
    ]
    title = f"ARCT dev, {len(arguments)} arguments: F1 of content words shared with a person's warrant"
    return table(title, ("premises", "all words", "words not in the argument"), rows)


def _best_match(query: Query) -> tuple[str, bool]:
    """The best match of any claim in the text, and whether none of them was linked."""
    found = _aims(Question(query.text, query.motion, main_claims=query.listed))
    if not found:
        return "", True
    best = max((each.matches[0] for each in found), key=lambda match: match.score)
    return best.text, all(each.link is Link.NONE for each in found)


def _aims(question: Question) -> list[Aim]:
    try:
        claims, _ = claims_in(question.text, as_statement(question.motion))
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


def _premises(argument: Enthymeme) -> list[str]:
    try:
        answer = explain(Question(argument.reason, conclusion=argument.conclusion))
    except UnusableTextError:
        return []
    return [premise.text for premise in answer.explanations[0].premises[:_PREMISES_READ]]


def _overlap(arguments: Sequence[Enthymeme], offered: Sequence[list[str]], *, only_new: bool) -> float:
    scores = []
    for argument, premises in zip(arguments, offered, strict=True):
        ignored = set(stems(f"{argument.reason} {argument.conclusion}")) if only_new else set()
        pairs = [(premise, warrant) for premise in premises for warrant in argument.warrants]
        scores.append(max((_shared(*pair, ignored) for pair in pairs), default=0.0))
    return float(np.mean(scores))


def _shared(one: str, other: str, ignored: set[str]) -> float:
    first, second = (Counter(stem for stem in stems(text) if stem not in ignored) for text in (one, other))
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)
