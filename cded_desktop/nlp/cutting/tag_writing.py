"""Has the language model write tags, leaning toward the card's own words."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from cded_desktop.domain.arrays import best_first
from cded_desktop.nlp.models.llm import prompts
from cded_desktop.nlp.models.llm.decoding import Branch, LanguageModel, TokenTree
from cded_desktop.nlp.text.content_words import stems, words

_OTHER_OPENINGS, _MOST_TOKENS, _TOKENS_WEIGHED = 3, 26, 24
_COST_OF_A_NEW_WORD = 2.0
"""In log chance. Most of what the model makes up comes in words that the card lacks."""
_ROOT = 4
"""Letters, so that "reduces" is not new beside "reduction"."""


@dataclass
class _Draft:
    branch: Branch
    text: str = ""
    log_chances: tuple[float, ...] = ()
    is_ended: bool = False


def written_tags(model: LanguageModel, passage: str, card: str) -> Iterator[str | None]:
    """The likeliest line first, so that it is not kept waiting, then lines that start with other words.

    None is a place to cancel.
    """
    writer = _TagWriter(model, card)
    (opening,) = writer.tree.read([(None, prompts.tag_opening(passage))])
    best, *others = [pair for pair in writer.choices(opening) if pair[1].strip().isalnum()] or [(0, "\n")]
    for openings in ([best], others[:_OTHER_OPENINGS]):
        drafts = yield from writer.finish(opening, openings)
        drafts.sort(key=lambda draft: -mean(draft.log_chances))
        yield from (draft.text for draft in drafts)


class _TagWriter:
    def __init__(self, model: LanguageModel, card: str) -> None:
        self.tree = TokenTree(model)
        self._decode = model.tokenizer.decode
        self._roots = {word[:end] for word in words(card) for end in range(1, _ROOT + 1)}

    def choices(self, branch: Branch) -> list[tuple[float, str]]:
        """The likeliest next tokens with their log chances, less their costs, best first."""
        choices = []
        for token in best_first(branch.next_token, _TOKENS_WEIGHED).tolist():
            text = self._decode([token])
            is_new = text.startswith(" ") and bool(stems(text)) and words(text)[0][:_ROOT] not in self._roots
            choices.append((float(branch.next_token[token]) - _COST_OF_A_NEW_WORD * is_new, text))
        # Part of a character's bytes cannot be read back as text.
        whole = [choice for choice in choices if choice[1] and "\ufffd" not in choice[1]]
        return sorted(whole, reverse=True) or [(0, "\n")]

    def finish(
        self, start: Branch, firsts: Sequence[tuple[float, str]]
    ) -> Generator[None, None, list[_Draft]]:
        """Writes a line from each first token, in step. One that does not end in time is dropped."""
        drafts = [_Draft(start) for _ in firsts]
        going = list(zip(drafts, firsts, strict=True))
        for _ in range(_MOST_TOKENS):
            for draft, (log_chance, token) in going:
                draft.text += token
                draft.log_chances += (log_chance,)
                draft.is_ended = "\n" in token
            unended = [(draft, token) for draft, (_, token) in going if not draft.is_ended]
            if not unended:
                break
            yield None
            branches = self.tree.read([(draft.branch, token) for draft, token in unended])
            for (draft, _), branch in zip(unended, branches, strict=True):
                draft.branch = branch
            going = [(draft, self.choices(draft.branch)[0]) for draft, _ in unended]
        return [draft for draft in drafts if draft.is_ended]
