"""The three networks: their layers, training samples and losses.

A layer is (kernel, stride, padding, channels). The last layer's channels are
the outputs, in the order that package network decodes them.
"""

from itertools import product
from random import choice, randint, random, sample, uniform

import numpy as np
import torch
from torch.nn import functional

import boards
import cells
from capture import capture_board, capture_photos

PHOTO_SETS = ("wicht-train", "kubiesa-train")


def compute_entropy(logits, targets, weights):
    return (functional.cross_entropy(logits, targets, reduction="none", label_smoothing=0.002) * weights).mean()


class CellTask:
    """What one cell contains. Outputs: 5 kinds, 9 digits, 4 quarter turns."""

    layers = [(5, 2, 2, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 64), (3, 1, 1, 64), (4, 1, 0, 128), (1, 1, 0, 18)]
    step_count = 22_000
    photo_repeats = {cells.BLANK: 2, cells.PRINTED: 3, cells.WRITTEN: 8, cells.JUNK: 1}

    def generate_samples(self, glyphs, pictures_directory):
        for patch, kind, digit in self.generate_single_cells(glyphs, pictures_directory):
            yield (patch.clip(0, 1) * 255 + 0.5).astype(np.uint8), (kind, digit)
        for _ in range(7_000):
            board = boards.Board(glyphs, 0.5)
            capture = capture_board(board, 24)
            for (x, y), label in board.contents.items():
                yield capture.sample_patch(x + 0.5, y + 0.5, 32 / 28, 32 / 28), label

    def generate_single_cells(self, glyphs, pictures_directory):
        for name in PHOTO_SETS:
            for page, kind, digit in cells.load_photo_cells(f"{pictures_directory}/{name}"):
                for _ in range(self.photo_repeats[kind]):
                    yield cells.augment_photo_cell(page), kind, digit
                if kind == cells.BLANK:
                    for digit in sample(range(1, 10), 2):
                        yield cells.augment_photo_cell(cells.add_handwriting(page, glyphs.choose_written_digit(digit))), cells.WRITTEN, digit
        for _ in range(260_000):
            yield cells.generate_cell(glyphs)

    def augment(self, patches, labels):
        """Rotates a few patches, and appends their anticlockwise quarter turns to labels."""
        turns = torch.zeros(len(patches), dtype=torch.long)
        for turn in (1, 2, 3):
            rows = slice(3 * turn, 3 * turn + 3)
            patches[rows], turns[rows] = patches[rows].rot90(turn, (1, 2)), turn
        return patches, torch.column_stack([labels, turns])

    def compute_loss(self, outputs, labels):
        kind, digit, turns = labels.T
        is_upright, has_digit = turns == 0, digit > 0
        return (
            compute_entropy(outputs[:, :5], kind, 0.3 + 0.7 * is_upright)
            + compute_entropy(outputs[:, 5:14], (digit - 1).clamp(min=0), is_upright & has_digit)
            + 0.5 * compute_entropy(outputs[:, 14:18], turns, has_digit)
        )


class BorderTask:
    """What lies on an edge or a vertex. Outputs: outline before, outline after, mark, falling line, rising line."""

    layers = [(4, 2, 1, 16), (3, 2, 1, 16), (3, 2, 1, 32), (3, 1, 1, 32), (4, 1, 0, 64), (1, 1, 0, 5)]
    step_count = 16_000
    span = 0.72, 1.1  # in cells, as network.BorderWidth and BorderHeight

    def generate_samples(self, glyphs, pictures_directory):
        for name in PHOTO_SETS:
            for capture in capture_photos(f"{pictures_directory}/{name}"):
                for _ in range(160):
                    line, position, is_transposed = randint(1, 8), randint(1, 17) / 2, random() < 0.5
                    x, y = (position, line) if is_transposed else (line, position)
                    yield capture.sample_patch(x, y, *self.span, is_transposed), (0, 0, 0, 0, 0)
        for _ in range(18_000):
            board = boards.Board(glyphs, 0.55)
            capture = capture_board(board, 26)
            for (x, y), (dx, dy) in product(boards.CELLS, [(1, 0), (0, 1)]):
                if max(x + dx, y + dy) < boards.SIZE:
                    point = x + 0.5 + dx / 2, y + 0.5 + dy / 2
                    outlines = ((x, y), (dx, dy)) in board.outlined_sides, ((x + dx, y + dy), (-dx, -dy)) in board.outlined_sides
                    yield capture.sample_patch(*point, *self.span, dy == 1), (*outlines, point in board.marked_points, 0, 0)
            for x, y in product(range(1, boards.SIZE), repeat=2):
                lines = (x, y, 1) in board.diagonal_vertices, (x, y, -1) in board.diagonal_vertices
                yield capture.sample_patch(x, y, *self.span), (0, 0, (x, y) in board.marked_points, *lines)

    def augment(self, patches, labels):
        """Mirrors half of the patches left to right."""
        half = len(patches) // 2
        patches[:half], labels[:half] = patches[:half].flip(2), labels[:half, [1, 0, 2, 4, 3]]
        return patches, labels

    def compute_loss(self, outputs, labels):
        return 5 * functional.binary_cross_entropy_with_logits(outputs, labels.float())


class TotalTask:
    """The total in a cell's top left corner. Outputs: absent, complete or cropped; 5 tens; 10 units."""

    layers = [(5, 2, 2, 16), (3, 2, 1, 32), (3, 1, 1, 48), (3, 2, 1, 64), (3, 1, 1, 64), (4, 1, 0, 96), (1, 1, 0, 18)]
    step_count = 14_000
    ABSENT, COMPLETE, CROPPED = range(3)
    overhang = 0.04  # in cells, as network.TotalOverhang

    def sample_corner(self, capture, x, y, span, is_transposed=False):
        offset = span / 2 - self.overhang
        return capture.sample_patch(x + offset, y + offset, span, span, is_transposed)

    def generate_samples(self, glyphs, pictures_directory):
        for name in PHOTO_SETS:
            for capture in capture_photos(f"{pictures_directory}/{name}"):
                for _ in range(50):
                    yield self.sample_corner(capture, randint(0, 8), randint(0, 8), uniform(0.4, 0.72)), (self.ABSENT, 0)
        for _ in range(28_000):
            board = boards.Board(glyphs, 0.96)
            capture = capture_board(board, choice([30, 38]))
            for x, y in boards.CELLS:
                value, right, bottom = board.totals.get((x, y), (0, 0, 0))
                extent = max(right, bottom) + self.overhang
                span = uniform(0.4, 0.72) if random() < 0.25 else min(max(extent * uniform(1.05, 1.7), 0.4), 0.75)
                if value == 0:
                    yield self.sample_corner(capture, x, y, choice([0.68, uniform(0.4, 0.72)])), (self.ABSENT, 0)
                elif random() < 0.03 and value > 9:  # a mirrored total does not count
                    yield self.sample_corner(capture, x, y, uniform(0.5, 0.72), True), (self.ABSENT, 0)
                else:
                    yield self.sample_corner(capture, x, y, span), (self.COMPLETE if span > extent - 0.015 else self.CROPPED, value)

    def augment(self, patches, labels):
        return patches, labels

    def compute_loss(self, outputs, labels):
        state, value = labels.T
        is_complete = state == self.COMPLETE
        return compute_entropy(outputs[:, :3], state, 0.5) + compute_entropy(outputs[:, 3:8], value // 10, is_complete) + compute_entropy(outputs[:, 8:], value % 10, is_complete)


TASKS = {"cell": CellTask(), "border": BorderTask(), "total": TotalTask()}
