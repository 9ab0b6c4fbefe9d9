"""Turns a picture of a page into fragments, such as a PDF's own text gives."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from cded_desktop.readers.pdf.extraction.page_data import Fragment, PrintedSheet, Word
from cded_desktop.readers.scans.networks import Corners, find_lines, read_lines
from cded_desktop.readers.text.characters import LOST

# Whatever its resolution, a page is measured as if its longer side were that of a letter sheet.
_PAGE_POINTS = 792
_SIZE_IN_A_BOX = 0.75
_LEAST_CONFIDENCE, _SURELY_UPRIGHT = 0.6, 0.9
_SAMPLED_LINES = 3
_LEAST_TILT = 0.15


class RecognisedPage(NamedTuple):
    sheet: PrintedSheet
    picture: Image.Image
    """Turned and straightened, as the sheet measures it."""


def recognise(picture: Image.Image) -> RecognisedPage:
    picture, boxes = _upright(picture)
    readings = read_lines(np.asarray(picture), boxes)
    tilt = _tilt(boxes)
    scale = _PAGE_POINTS / max(picture.size)
    middle = np.array(picture.size) / 2
    cosine, sine = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    straighten = np.array([[cosine, -sine], [sine, cosine]])
    fragments = []
    for box, (text, confidence) in zip(boxes, readings, strict=True):
        if confidence < _LEAST_CONFIDENCE or not text:
            if not _is_long(box):
                continue  # A speck, or part of a drawing.
            text = LOST  # The lines around it must not pass for one sentence.
        fragments.append(_fragment(text, (((box - middle) @ straighten) + middle) * scale))
    sheet = PrintedSheet(picture.height * scale, "", _aligned(fragments), [], is_picture=True, is_ocr=True)
    return RecognisedPage(sheet, picture.rotate(tilt, Image.Resampling.BICUBIC, fillcolor="white"))


def words_of(sheet: PrintedSheet) -> list[Word]:
    """OCR places only lines, so each word gets its share of its line's width."""
    words = []
    for line in sheet.fragments:
        step = (line.right - line.left) / sum(map(_width, line.text))
        left = line.left
        for text in line.text.split():
            right = left + step * sum(map(_width, text))
            words.append(Word(text, left, right, line.baseline, line.size))
            left = right + step * _width(" ")
    return words


def _width(character: str) -> float:
    return 0.6 if character in " fijlrtI.,;:'’()" else 1.5 if character in "mw" or character.isupper() else 1


def _sides(box: Corners) -> tuple[float, float]:
    return math.dist(box[0], box[1]), math.dist(box[0], box[3])


def _is_long(box: Corners) -> bool:
    width, height = _sides(box)
    return width > 8 * height


def _upright(picture: Image.Image) -> tuple[Image.Image, list[Corners]]:
    """The picture turned upright, if it was scanned sideways or upside down, and its lines' boxes."""
    boxes = find_lines(np.asarray(picture))
    sides = [_sides(box) for box in boxes]
    if sum(height for _, height in sides) > sum(width for width, _ in sides):
        picture = picture.transpose(Image.Transpose.ROTATE_270)
        boxes = find_lines(np.asarray(picture))
    sample = sorted(boxes, key=lambda box: abs(_sides(box)[0] - 10 * _sides(box)[1]))[:_SAMPLED_LINES]

    def confidence(lines: Sequence[Corners]) -> float:
        return sum(score for _, score in read_lines(np.asarray(picture), lines)) / len(lines)

    is_doubtful = sample and (as_it_is := confidence(sample)) < _SURELY_UPRIGHT
    if is_doubtful and confidence([np.roll(box, 2, axis=0) for box in sample]) > as_it_is + 0.05:
        corner = np.array(picture.size, np.float32)
        turned = [corner - np.roll(box, 2, axis=0) for box in boxes]
        return picture.transpose(Image.Transpose.ROTATE_180), turned
    return picture, boxes


def _tilt(boxes: Sequence[Corners]) -> float:
    """The tilt of the page's lines, in degrees clockwise."""
    slopes = [math.degrees(math.atan2(*(box[1] - box[0])[::-1])) for box in boxes if _is_long(box)]
    return median(slopes) if slopes and abs(median(slopes)) > _LEAST_TILT else 0.0


def _fragment(text: str, box: Corners) -> Fragment:
    size = max(1.0, round(_SIZE_IN_A_BOX * _sides(box)[1], 1))
    left, right = float(box[[0, 3], 0].mean()), float(box[[1, 2], 0].mean())
    padding = min(0.15 * size, (right - left) / 4)
    baseline = float(box[:, 1].mean()) + 0.28 * size
    return Fragment(text, left + padding, right - padding, round(baseline, 1), size, False, 0)


def _aligned(fragments: Sequence[Fragment]) -> list[Fragment]:
    """The fragments with near left edges made equal, since a column is known by a shared edge."""
    aligned = []
    edge = -math.inf
    for fragment in sorted(fragments, key=lambda each: each.left):
        if fragment.left - edge > 0.4 * fragment.size:
            edge = fragment.left
        aligned.append(fragment._replace(left=round(edge, 1)))
    aligned.sort(key=lambda each: each.baseline)
    return [fragment._replace(order=order) for order, fragment in enumerate(aligned)]
