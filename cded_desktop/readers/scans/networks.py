"""RapidOCR's two networks: one finds the lines in a picture, and one reads a line."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
import rapidocr
from numpy.typing import NDArray
from rapidocr.utils.process_img import get_rotate_crop_image

from cded_desktop.readers.errors import UnreadableError

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]
"""Clockwise from the top left."""

_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
_THREADS = min(4, os.cpu_count() or 1)
# Finding lines needs fewer pixels than reading them.
_FINDING_SIDE = 1152
# Paper above and below a line keeps the spaces between its words, and shrinks it, which saves time.
_MARGIN = 0.12


def find_lines(pixels: Pixels) -> list[Corners]:
    boxes = _network("Det", _THREADS)(pixels).boxes
    return [] if boxes is None else [np.float32(box) for box in boxes]  # type: ignore[misc]


def read_lines(pixels: Pixels, boxes: Sequence[Corners]) -> list[tuple[str, float]]:
    """The text in each box, with the network's confidence from 0 to 1."""
    network = _network("Rec", 1)

    def read(box: Corners) -> tuple[str, float]:
        line = get_rotate_crop_image(pixels, box)
        rows, paper = round(_MARGIN * len(line)), np.median(line, axis=(0, 1)).tolist()
        result = network(cv2.copyMakeBorder(line, rows, rows, 0, 0, cv2.BORDER_CONSTANT, value=paper))
        return (" ".join(result.txts[0].split()), float(result.scores[0])) if result.txts else ("", 0.0)

    # One line is too little work to share out, so several are read at once.
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(read, boxes))


@cache
def _network(stage: str, threads: int) -> Any:
    # Given no path, the library would download a model that it missed.
    path = Path(rapidocr.__file__).parent / "models" / _MODELS[stage]
    if not path.is_file():
        raise UnreadableError(f"the OCR model {path} is missing. Install CDED Desktop again.")
    onnxruntime.disable_telemetry_events()
    cv2.setNumThreads(1)
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_det": stage == "Det",
            "Global.use_cls": False,
            "Global.use_rec": stage == "Rec",
            "Global.use_preprocess_img": stage == "Det",
            f"{stage}.model_path": str(path),
            "Det.limit_type": "max",
            "Det.limit_side_len": _FINDING_SIDE,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": stage == "Rec",
        }
    )
