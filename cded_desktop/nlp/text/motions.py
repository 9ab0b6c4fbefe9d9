"""Turns any wording of a motion into the plain statement that its proposers defend."""

import re

from cded_desktop.nlp.models.parser import parse

_LABEL = re.compile(
    r"^(?:(?:be it )?resolved|motion|topic|resolution)\s*(?:[:,—–-]\s*(?:that\s+)?|that\s+)", re.I
)
_HOUSE = r"this house(?:\s*,?\s*as\s[^,]+,)?\s+"
_SHORT_FORMS = {"THBT": "believes that", "THB": "believes", "THW": "would", "THS": "supports"}
_SHORT_FORMS |= {"THO": "opposes", "THR": "regrets", "THP": "prefers"}
_REWRITES = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (rf"^{_HOUSE}believes in\s+", "We should support "),
        (rf"^{_HOUSE}(?:believes|thinks|holds|contends)\s+(?:that\s+)?", ""),
        (rf"^{_HOUSE}(?:would|will|should)\s+", "We should "),
        (rf"^{_HOUSE}(?:regrets|opposes|rejects|condemns|fears)\s+", "We should oppose "),
        (rf"^{_HOUSE}(?:supports|welcomes|celebrates)\s+", "We should support "),
        (rf"^{_HOUSE}prefers\s+", "We should prefer "),
        (rf"^{_HOUSE}", "This society "),
        (r"^that\s+", ""),
    )
]
_QUESTION = re.compile(
    r"^(should|must|can|could|will|would|is|are|was|were|do|does|did|has|have)\s+(.+)", re.I
)
_FINITE = re.compile(
    r"\b(should|must|ought|shall|can|cannot|will|would|is|are|was|were|do|does|did|has|have|needs?|brings?"
    r"|causes?|harms?|outweighs?|makes?)\b",
    re.I,
)
_COMMAND = re.compile(
    r"^(abolish|adopt|allow|ban|build|close|criminali[sz]e|cut|decriminali[sz]e|eliminate|end|expand|fund|give"
    r"|increase|institute|introduce|legali[sz]e|limit|lower|make|permit|prohibit|raise|reduce|remove|repeal"
    r"|require|restrict|scrap|stop|subsidi[sz]e)\s",
    re.I,
)
_LONGEST_BARE_TOPIC = 6


def as_statement(motion: str) -> str:
    """The motion as a statement. A bare topic becomes support for it, and a question its answer "yes"."""
    text = _LABEL.sub("", " ".join(motion.split()).strip("\"“”'")).rstrip(".?! ")
    first, _, rest = text.partition(" ")
    if first.upper() in _SHORT_FORMS:
        text = f"This house {_SHORT_FORMS[first.upper()]} {rest}"
    for pattern, replacement in _REWRITES:
        text, count = pattern.subn(replacement, text)
        if count:
            return _capitalised(text)
    if question := _QUESTION.match(text):
        return _capitalised(_answer(question[1].lower(), question[2]))
    if not text or _FINITE.search(text):
        return _capitalised(text)
    if _COMMAND.match(text):
        return f"We should {text[0].lower()}{text[1:]}"
    return f"We should support {text}" if _is_bare_topic(text) else _capitalised(text)


def _is_bare_topic(text: str) -> bool:
    words = parse(text)
    has_clause = any(word.dep_ == "nsubj" and word.head.tag_ in ("VBZ", "VBP", "VBD") for word in words)
    return len(words) < 3 or (len(words) <= _LONGEST_BARE_TOPIC and not has_clause)


def _answer(auxiliary: str, rest: str) -> str:
    """A question turned into a statement, by moving the auxiliary behind the subject."""
    words = parse(f"{auxiliary.capitalize()} {rest}?")
    subject = next((word for word in words if word.dep_ in ("nsubj", "nsubjpass", "expl", "csubj")), None)
    ends = [word.i for word in words[2:] if word.lower_ in ("be", "have")] if auxiliary == "should" else []
    if subject is not None and subject.right_edge.i < len(words) - 2:
        ends.append(subject.right_edge.i + 1)
    ends = ends or [word.i for word in words[2:-1] if word.pos_ in ("VERB", "ADJ", "DET", "ADV")]
    end = min(ends, default=2)
    return f"{words[1:end].text} {auxiliary} {words[end:-1].text}".strip()


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
