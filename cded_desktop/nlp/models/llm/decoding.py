"""Runs the language model over a tree of tokens, so that several continuations share one prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from scipy.special import log_softmax
from tokenizers import Tokenizer

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.llm.base_model import TOKENIZER_FILE

_ROOM_STEP = 48
_UNSEEN = np.float32(-1e9)


class LanguageModel:
    def __init__(self, graph: bytes, folder: Path) -> None:
        """`folder` holds the converted base model that `graph` points into."""
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_cpu_mem_arena = False
        self.session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        # A user's "<|im_end|>" is text like any other.
        self.tokenizer.encode_special_tokens = True

    def ids(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids


@dataclass(frozen=True, eq=False)
class Branch:
    """A text that the model has read."""

    rows: tuple[int, ...]
    """Where its tokens stand in the tree's memory."""
    next_token: Floats
    """The log chance of each."""


@dataclass(frozen=True)
class Line:
    """A line that the model wrote."""

    text: str
    """Empty if the line did not end in time."""
    log_chances: tuple[float, ...]
    branch: Branch
    """Up to its line break, which has not been read."""


class TokenTree:
    """Remembers all that the model has read for one argument."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        inputs = [each for each in model.session.get_inputs() if "room" in each.shape]
        heads, _, _, width = inputs[0].shape
        self._names = [each.name for each in inputs]
        self._memory = np.zeros((len(inputs), heads, 1, _ROOM_STEP, width), np.float32)
        self._used = 0

    def read(self, texts: Sequence[tuple[Branch | None, str]]) -> list[Branch]:
        """Reads each text after its branch, all in one run of the model."""
        return self._run([(branch.rows if branch else (), self._model.ids(text)) for branch, text in texts])

    def log_chance(self, branch: Branch, word: str) -> float:
        """That the word's first token comes next."""
        return float(branch.next_token[self._model.ids(word)[0]])

    def write_lines(self, starts: Sequence[Branch], most_tokens: int) -> list[Line]:
        """Takes the likeliest token after each branch, in step, until each has ended its line."""
        branches, decode = list(starts), self._model.tokenizer.decode
        written: list[list[int]] = [[] for _ in starts]
        log_chances: list[list[float]] = [[] for _ in starts]
        going = list(range(len(starts)))
        for _ in range(most_tokens):
            for number in going:
                written[number].append(int(branches[number].next_token.argmax()))
                log_chances[number].append(float(branches[number].next_token.max()))
            going = [number for number in going if "\n" not in decode(written[number][-1:])]
            if not going:
                break
            grown = self._run([(branches[number].rows, written[number][-1:]) for number in going])
            for number, branch in zip(going, grown, strict=True):
                branches[number] = branch
        return [
            Line("" if number in going else decode(ids).strip(), tuple(log_chances[number]), branches[number])
            for number, ids in enumerate(written)
        ]

    def _run(self, pieces: Sequence[tuple[tuple[int, ...], list[int]]]) -> list[Branch]:
        if not pieces:
            return []
        ids = [token for _, tokens in pieces for token in tokens]
        room, ends = self._memory.shape[3], np.cumsum([len(tokens) for _, tokens in pieces])
        mask, paths = np.full((len(ids), room + len(ids)), _UNSEEN), []
        positions: list[int] = []
        for (rows, tokens), end in zip(pieces, ends.tolist(), strict=True):
            start = end - len(tokens)
            mask[start:end, list(rows)] = 0
            mask[start:end, room + start : room + end] = np.triu(np.full((len(tokens),) * 2, _UNSEEN), 1)
            positions += range(len(rows), len(rows) + len(tokens))
            paths.append((*rows, *range(self._used + start, self._used + end)))
        inputs = {
            "ids": np.array(ids, np.int64),
            "positions": np.array(positions, np.float32)[:, None],
            "mask": mask,
            "wanted": ends.astype(np.int64) - 1,
        }
        logits, *new = self._model.session.run(
            None, inputs | dict(zip(self._names, self._memory, strict=True))
        )
        self._remember(np.stack(new))
        return [Branch(*each) for each in zip(paths, log_softmax(logits, axis=1), strict=True)]

    def _remember(self, new: Floats) -> None:
        start, self._used = self._used, self._used + new.shape[3]
        if (lacking := self._used - self._memory.shape[3]) > 0:
            self._memory = np.pad(self._memory, [(0, 0)] * 3 + [(0, lacking + _ROOM_STEP), (0, 0)])
        self._memory[:, :, :, start : self._used] = new
