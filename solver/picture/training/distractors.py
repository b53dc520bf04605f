"""Draws what a player or an app adds to a board. None of it changes a label."""

import math
from itertools import product
from random import choice, gauss, randint, random, sample, uniform

import cv2
import numpy as np

from boards import CELLS, RESOLUTION, SIZE, to_point

CANDIDATE_OFFSETS = [offset for offset in product((-0.3, 0, 0.3), repeat=2) if offset != (0, 0)]


def draw_distractors(board):
    layer = np.full_like(board.image, 255)
    if board.is_paper:
        if random() < 0.25:
            draw_crease(layer)
        if board.totals and random() < 0.3:
            draw_annotations(board, layer)
    elif random() < 0.25:
        choice([draw_links, draw_links, draw_discs])(layer)
    board.image = cv2.multiply(board.image, layer, scale=1 / 255)


def draw_crease(layer):
    x, y, angle = uniform(0, SIZE), uniform(0, SIZE), choice([0, math.pi / 2]) + gauss(0, 0.15)
    dx, dy = 6 * math.cos(angle), 6 * math.sin(angle)
    cv2.line(layer, to_point(x - dx, y - dy), to_point(x + dx, y + dy), randint(195, 245), randint(1, 8))
    layer[:] = cv2.blur(layer, (5, 5))


def draw_annotations(board, layer):
    """Draws a solver's handwritten combinations beside totals, and strokes through them."""
    shade, height, strike_probability = randint(30, 170), uniform(0.14, 0.24), choice([0, 0, 0.4])
    for x, y in sample(CELLS, 8):
        _, right, bottom = board.totals.get((x, y), (0, 0, 0))
        left, centre = choice([(right + 0.06, 0.24), (0.14, 0.78), (0.14, max(bottom + 0.16, 0.3))])
        for index in range(randint(1, 4)):
            offset = left + (index + 0.5) * 0.75 * height
            if offset < 0.92:
                board.draw_glyph(board.glyphs.choose_written_digit(randint(1, 9)), height, x + offset, y + gauss(centre, 0.02), shade)
        if right and random() < strike_probability:
            cv2.line(layer, to_point(x + gauss(0.05, 0.04), y + gauss(bottom, 0.05)), to_point(x + gauss(right, 0.05), y + gauss(0.05, 0.04)), shade + 50, randint(1, 2))


def draw_links(layer):
    """Draws a hint's arrows between candidates. Unlike a constraint, they do not join the centres of cells."""
    shade, width = randint(60, 180), randint(1, 4)
    for _ in range(randint(2, 4)):
        start_cell, start_offset = np.array(choice(CELLS)), np.array(choice(CANDIDATE_OFFSETS))
        step = np.array(choice([(choice([-3, 3]), 0), (0, choice([-3, 3])), (randint(-2, 2), randint(-2, 2))]))
        direction = step + (choice(CANDIDATE_OFFSETS) - start_offset) * (random() < 0.5)
        length = np.hypot(*direction)
        if length < 0.5:
            continue
        distance_from_centre = abs(start_offset[0] * direction[1] - start_offset[1] * direction[0]) / length
        if distance_from_centre > 0.15:
            start = start_cell + 0.5 + start_offset
            cv2.arrowedLine(layer, to_point(*start), to_point(*(start + direction)), shade, width, tipLength=choice([0, 0.15]) / length)


def draw_discs(layer):
    radius, shade, thickness = round(uniform(0.38, 0.48) * RESOLUTION), randint(170, 235), choice([-1, -1, 2])
    for x, y in sample(CELLS, 7):
        cv2.circle(layer, to_point(x + 0.5, y + 0.5), radius, shade, thickness)
