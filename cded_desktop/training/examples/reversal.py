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
