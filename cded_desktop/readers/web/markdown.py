"""Reads Markdown as it is shown: no link syntax and no asterisks."""

import re

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from cded_desktop.domain.document import Source
from cded_desktop.readers.blocks import Draft
from cded_desktop.readers.sources.dates import stated_date
from cded_desktop.readers.sources.names import read_author_field
from cded_desktop.readers.text.characters import mend, split_lines, tidy
from cded_desktop.readers.web.html_tree import parse_html
from cded_desktop.readers.web.markup import blocks_of
from cded_desktop.readers.web.source.page_source import is_address

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.{1,10000}?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_NOTE = re.compile(r"^\[\^[\w-]{1,40}\]: *(.*)", re.MULTILINE)
_NOTE_CALL = re.compile(r"\[\^[\w-]{1,40}\]")
# Converters put spaces inside emphasis marks, as in "_an aside _", and CommonMark then shows the marks.
_EMPHASISED_SPACE = re.compile(r"(?<![_*])(_{2,3}|\*{2,3}) \1(?![_*])")
_SPACE_BEFORE_CLOSING = re.compile(r"(?<![\w*\\])(_{1,3}|\*{1,3})(?=\w)([^_*\n]{1,2000}?\S) +\1(?![\w*])")
_HTML_TAG = re.compile(
    r"</?(?:a|b|i|u|p|br|em|strong|mark|su[bp]|span|div|img|h[1-6r]|t(?:able|head|body|[rdh])"
    r"|[uo]l|li|del|ins"
    r"|blockquote|figure|figcaption|details|summary|center|small|code|pre|script|style"
    r"|iframe)\b|<!--|<https?:",
    re.IGNORECASE,
)
_LINE_END_HYPHEN = re.compile(r"(?<=\w[-—]) ?\n(?=\w)")
# As emphasis, the signs in 2*3*4 would leave 234.
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def read_markdown(text: str) -> Draft:
    text = "\n".join(map(mend, split_lines(text)))
    fields = _front_matter(text)
    if fields:
        text = _FRONT_MATTER.sub("", text)
    text = _SPACE_BEFORE_CLOSING.sub(r"\1\2\1 ", _EMPHASISED_SPACE.sub(" ", text))
    # Words in angle brackets are the author's unless they are HTML.
    text = re.sub(
        r"(?<![`(\\])<(?=/?[A-Za-z])", lambda m: "<" if _HTML_TAG.match(text, m.start()) else "&lt;", text
    )
    text = _NOTE_CALL.sub("", _NOTE.sub(r'\n<div class="footnote">\n\n\1\n\n</div>\n', text))
    # An indented paragraph is far likelier than code in a debater's notes.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    tokens = parser.parse(_TIMES.sub(r"\\*", text))
    _keep_chosen_numbers(tokens)
    markup = _LINE_END_HYPHEN.sub("", parser.renderer.render(tokens, parser.options, {}))
    return Draft(blocks_of(parse_html(markup)), source=_source(fields))


def _keep_chosen_numbers(tokens: list[Token]) -> None:
    """Keeps list numbers that are not plain counting, such as "1987.", which Markdown would drop."""
    counts: list[int] = []
    for token in tokens:
        if token.type == "ordered_list_open":
            counts.append(0)
        elif token.type == "ordered_list_close":
            counts.pop()
        elif token.type == "list_item_open" and token.info:
            counts[-1] += 1
            if int(token.info) != counts[-1]:
                token.attrSet("value", token.info)


def _front_matter(text: str) -> dict[str, list[str]]:
    match = _FRONT_MATTER.match(text)
    try:
        # The base loader builds nothing but strings, lists and mappings.
        fields = yaml.load(match[1], yaml.BaseLoader) if match else None
    except (yaml.YAMLError, RecursionError):
        return {}
    if not isinstance(fields, dict):
        return {}
    lists = {key.lower(): value if isinstance(value, list) else [value] for key, value in fields.items()}
    return {
        key: [tidy(v).strip("[]") for v in values if isinstance(v, str) and v]
        for key, values in lists.items()
    }


def _source(fields: dict[str, list[str]]) -> Source:
    def values(*keys: str) -> list[str]:
        return [value for key in keys for value in fields.get(key, [])]

    return Source(
        authors=tuple(name for value in values("author", "authors") for name in read_author_field(value)),
        qualifications=next(iter(values("qualifications")), None),
        title=next(iter(values("title")), None),
        date=next(map(stated_date, values("published", "date")), None),
        publication=next(iter(values("publication", "publisher")), None),
        url=next(filter(is_address, values("url", "source", "link")), None),
    )
