"""Brings the many ways of putting a conclusion down to "X should ..." and "X is ..."."""

import re

from cded_desktop.nlp.premises.templates.grammar import gerund, uncapitalised

_CONTRACTIONS = (("can't", "can not"), ("cannot", "can not"), ("won't", "will not"), ("n't", " not"))
_WRAPPED = (
    (
        r"\b(?:fight for|support|introduce|impose|adopt) (?:an? |the )?(?:\w+ )?(?:ban|prohibition) o[nf]",
        "ban",
    ),
    (r"\b(?:fight for|support|seek) the abolition of", "abolish"),
    (r"\b(?:support|seek) the legali[sz]ation of", "legalise"),
    (r"\b(?:introduce|impose|put|adopt|have) an? (?:\w+ )?tax on", "tax"),
    (r"\b(?:get rid of|do away with)", "abolish"),
    (r"\b(?:has|have) (?:an?|the) (?:moral )?(?:obligation|duty|responsibility) to", "should"),
    (r"^there (should|must)( not)? be", r"we \1\2 have"),
    (r"^it is (?:time|crucial|important|necessary|essential) to", "we should"),
    (r",? (?:because|since|as (?:it|this|they)) .*", ""),
)
_DUMMY_IT = re.compile(
    r"^it (?P<verdict>(?:is|(?:should|must)(?: not)? be) (?:\w+ ){1,4}?)"
    r"(?:for (?P<who>.+?) )?to (?P<verb>[a-z]+)\b(?P<rest>.*)"
)


def expanded(text: str) -> str:
    text = " ".join(text.replace("’", "'").split()).rstrip(".!? ")
    text = re.sub(r"(\.[A-Z])$", r"\1.", text)
    for short, full in _CONTRACTIONS:
        text = text.replace(short, full)
    return text


def standardised(conclusion: str) -> str:
    text = expanded(conclusion)
    if len(text.split()) > 3 and all(word[0].isupper() for word in text.split() if len(word) > 3):
        text = " ".join(word if word.isupper() and len(word) > 1 else word.lower() for word in text.split())
    text = uncapitalised(text)
    for wording, plainer in _WRAPPED:
        text = re.sub(wording, plainer, text)
    if parts := _DUMMY_IT.match(text):
        return f"{parts['who'] or ''} {gerund(parts['verb'])}{parts['rest']} {parts['verdict']}".strip()
    return text
