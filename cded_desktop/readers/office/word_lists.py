"""Word's numbered lists."""

from collections import defaultdict
from dataclasses import dataclass

from cded_desktop.readers.archive import Element, attribute
from cded_desktop.readers.office.list_numbers import Counter, Label, Level, whole_number
from cded_desktop.readers.office.word_styles import OFF, WordStyles, value_of

_FORMS = {
    "decimal": "1", "decimalZero": "01", "ordinal": "1st", "lowerLetter": "a", "upperLetter": "A",
    "lowerRoman": "i", "upperRoman": "I", "none": "",
}  # fmt: skip
_DEEPEST = 8


@dataclass
class _List:
    counter: Counter
    """Lists with one abstract definition go on from each other."""
    levels: dict[int, Level]
    depths_of_styles: dict[str | None, int]
    restarts: dict[int, int]
    """Each is used once, at the list's first item of that depth."""


class WordLists:
    def __init__(self, root: Element, styles: WordStyles) -> None:
        self._styles = styles
        abstracts = {attribute(each, "abstractNumId"): each for each in root.iterfind("{*}abstractNum")}
        named = {value_of(each, "styleLink"): each for each in abstracts.values()}
        counters: dict[Element, Counter] = defaultdict(Counter)
        self._lists: dict[str | None, _List] = {}
        for instance in root.iterfind("{*}num"):
            abstract = abstracts.get(value_of(instance, "abstractNumId"), instance)
            if link := value_of(abstract, "numStyleLink"):
                abstract = named.get(link, abstract)
            levels = [*abstract.iterfind("{*}lvl"), *instance.iterfind("{*}lvlOverride/{*}lvl")]
            self._lists[attribute(instance, "numId")] = _List(
                counters[abstract],
                {_depth(attribute(level, "ilvl")): _level(level) for level in levels},
                {value_of(level, "pStyle") or "": _depth(attribute(level, "ilvl")) for level in levels},
                {
                    _depth(attribute(override, "ilvl")): whole_number(start, 1)
                    for override in instance.iterfind("{*}lvlOverride")
                    if (start := value_of(override, "startOverride"))
                },
            )

    def list_of(self, properties: Element | None) -> str | None:
        """The id of the list that a paragraph is in."""
        list_id = attribute(self._styles.setting(properties, "{*}numPr/{*}numId"), "val")
        return None if list_id == "0" else list_id

    def next_label(self, properties: Element | None) -> Label | None:
        """Counts the paragraph in its list and returns its number, or None if it is in no list."""
        own = self._lists.get(self.list_of(properties) or "")
        if own is None:
            return None
        level = attribute(self._styles.setting(properties, "{*}numPr/{*}ilvl"), "val")
        depth = _depth(level) if level else own.depths_of_styles.get(value_of(properties, "pStyle"), 0)
        return own.counter.next_label(own.levels, depth, own.restarts.pop(depth, None))


def _depth(value: str | None) -> int:
    return min(max(whole_number(value, 0), 0), _DEEPEST)


def _level(level: Element) -> Level:
    form = attribute(level.find(".//{*}numFmt"), "val") or "decimal"
    return Level(
        pattern="" if form == "bullet" else value_of(level, "lvlText") or "",
        form=_FORMS.get(form, form),
        start=whole_number(value_of(level, "start"), 0),
        restarts_after=whole_number(value_of(level, "lvlRestart"), _DEEPEST + 1),
        in_figures=level.find("{*}isLgl") is not None and value_of(level, "isLgl") not in OFF,
    )
