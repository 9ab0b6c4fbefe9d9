"""Prunes a vocabulary, which is much of a small model's size. Shorter tokens spell a dropped one."""

import json
from collections import Counter

from tokenizers import Tokenizer
from transformers import AutoTokenizer


def pruned_tokenizer(base: str, texts: list[str], *, first: int, uses: int) -> tuple[Tokenizer, list[int]]:
    """A tokenizer of the `first` tokens, the shortest and those with `uses` uses, and their old ids."""
    full = AutoTokenizer.from_pretrained(base).backend_tokenizer
    counts = Counter(token for encoding in full.encode_batch(texts) for token in encoding.ids)
    description = json.loads(full.to_str())
    vocabulary = description["model"]["vocab"]
    kept = [
        token
        for token, (piece, _) in enumerate(vocabulary)
        if token < first or counts[token] >= uses or (len(piece) <= 2 and piece.isascii())
    ]
    description["model"]["vocab"] = [vocabulary[token] for token in kept]
    # With no special tokens, a user's "[SEP]" is plain text.
    description.update(added_tokens=[], post_processor=None, truncation=None, padding=None)
    return Tokenizer.from_str(json.dumps(description)), kept
