"""Reverses a statement, so that the stance model must read the statement as well as the text."""

import re

from cded_desktop.nlp.models.parser import parse

_OPPOSITES = {
    "abandon": "keep", "abolish": "retain", "adopt": "reject", "allow": "prohibit", "ban": "permit",
    "cancel": "encourage", "close": "keep", "end": "continue", "fight": "embrace", "introduce": "scrap",
    "legalize": "criminalize", "limit": "expand", "oppose": "support", "prohibit": "allow",
    "stop": "promote", "subsidize": "defund", "support": "oppose",
    "banned": "allowed", "abolished": "protected", "allowed": "banned", "legal": "illegal",
    "increase": "reduce", "increases": "reduces", "reduce": "increase", "reduces": "increases",
    "effective": "ineffective", "harmful": "harmless", "justified": "unjustified", "necessary": "unnecessary",
}  # fmt: skip
_NEGATIVE = re.compile(r"\b(no|never|nor|neither|nothing|none|without|only|cannot|but|and|or)\b|n't", re.I)
_AUXILIARY = re.compile(
    r"\b(should|must|ought|shall|will|would|can|could|is|are|was|were|does|do|did)\b( not\b| never\b)?", re.I
)
_COMMON_VERB = re.compile(r"(?<= )(bring|cause|harm|help|benefit|hurt|exploit|work)s?\b")


def reversed_statement(statement: str) -> str | None:
    """The statement with its meaning reversed, or None if no simple change clearly does that."""
    words = parse(statement)
    roots = [word for word in words if word.dep_ == "ROOT" and word.pos_ in ("VERB", "AUX")]
    if len(roots) != 1 or _NEGATIVE.search(statement):
        return None
    root, pieces = roots[0], [word.text_with_ws for word in words]
    children = {child.dep_: child for child in reversed(list(root.children))}
    auxiliary = children.get("aux", children.get("auxpass", root if root.lemma_ == "be" else None))
    key = children.get("acomp", root)
    if "neg" in children:
        pieces[children["neg"].i] = ""
    elif key.lower_ in _OPPOSITES:
        pieces[key.i] = _OPPOSITES[key.lower_] + key.whitespace_
    elif auxiliary is not None:
        pieces[auxiliary.i] = f"{auxiliary.text} not "
    elif helper := {"VBZ": "does", "VBP": "do", "VBD": "did"}.get(root.tag_):
        pieces[root.i] = f"{helper} not {root.lemma_} "
    else:
        return None
    return "".join(pieces).strip()


def denied(conclusion: str) -> str | None:
    """The conclusion with "not" put in or taken out, or None where its verb cannot be found."""
    text = conclusion.replace("’", "'").rstrip(".!? ")
    for short, full in (("can't", "can not"), ("cannot", "can not"), ("won't", "will not"), ("n't", " not")):
        text = text.replace(short, full)
    for one, other in (("harm", "good"), ("good", "harm")):
        if f"more {one} than {other}" in text:
            return text.replace(f"more {one} than {other}", f"more {other} than {one}")
    verb = _main_verb(text)
    found = re.search(r"\b(should|must|ought)\b( not\b| never\b)?", text) or _AUXILIARY.match(text, verb or 0)
    if found:
        return f"{text[: found.end(1)]}{'' if found[2] else ' not'}{text[found.end() :]}"
    token = next((each for each in parse(text) if each.idx == verb), None)
    if token is None or token.dep_ == "aux":
        return None
    helper = {"VBZ": "does", "VBD": "did"}.get(token.tag_, "do")
    return f"{text[: token.idx]}{helper} not {token.lemma_}{text[token.idx + len(token) :]}"


def _main_verb(text: str) -> int | None:
    root = next((word for word in parse(text) if word.dep_ == "ROOT" and word.pos_ in ("VERB", "AUX")), None)
    if root is not None and root.i and (root.tag_ not in ("VBG", "VBN") or root.n_lefts > 1):
        return min(word.idx for word in (root, *root.lefts) if word is root or word.dep_.startswith("aux"))
    found = _AUXILIARY.search(text) or _COMMON_VERB.search(text)
    return found.start() if found else None
