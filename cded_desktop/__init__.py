"""CDED Desktop. The public interface is the `cded` command; every module in this package is private."""

import os

# onnxruntime reads this when it is first imported, so it must be set before any other module of ours runs.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__: list[str] = []
