"""Fits the matching head, and measures matching and premises."""

from cded_desktop.training.premises.evaluation import evaluate
from cded_desktop.training.premises.head import train

__all__ = ["evaluate", "train"]
