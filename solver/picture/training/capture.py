"""Simulates a camera or a screenshot, and samples patches as package raster does."""

from random import choice, gauss, randint, random, uniform

import cv2
import numpy as np

import boards
import cells
from camera import simulate_camera, simulate_print
from distractors import draw_distractors

PATCH_SIDE = 32


class Capture:
    """An image of a grid whose top left corner is margin cells from the image's."""

    def __init__(self, image, resolution, margin, jitter):
        self.levels = [image, cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)]
        self.resolution, self.margin, self.jitter = resolution, margin, jitter

    def sample_patch(self, x, y, width, height, is_transposed=False):
        """Returns cells.SIDE pixels square, whose central PATCH_SIDE span width by height cells around x, y."""
        steps = np.array([[width, gauss(0, self.jitter) * height], [gauss(0, self.jitter) * width, height]]) * uniform(0.96, 1.04) / PATCH_SIDE
        if is_transposed:
            steps = steps[::-1]
        level = int(width / PATCH_SIDE * self.resolution > 1.5)
        resolution = self.resolution / 2**level
        centre = np.array([gauss(x, self.jitter), gauss(y, self.jitter)]) + self.margin
        origin = (centre - steps.sum(1) * (cells.SIDE - 1) / 2) * resolution - 0.5
        matrix = np.column_stack([steps * resolution, origin])
        return cv2.warpAffine(self.levels[level], matrix, (cells.SIDE, cells.SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE)


def capture_board(board, min_resolution):
    """Returns board with distractors, as a photo or a screenshot with at least min_resolution pixels per cell."""
    draw_distractors(board)
    side = round(choice([uniform(min_resolution, 60), uniform(45, 80), 80]) * boards.IMAGE_SIDE / boards.RESOLUTION)
    resolution = side * boards.RESOLUTION / boards.IMAGE_SIDE
    image = cv2.resize(board.image, (side, side), interpolation=cv2.INTER_AREA)
    is_photo = random() < (0.85 if board.is_paper else 0.12)
    if is_photo:
        pixels = simulate_print(image.astype(np.float32), resolution)
        image = simulate_camera(pixels, resolution, max(0.5, resolution / min_resolution * 0.65)).clip(0, 255).astype(np.uint8)
    elif random() < 0.3:
        image = cv2.GaussianBlur(image, (0, 0), uniform(0.3, 0.8))
    if random() < 0.45:
        image = cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, randint(40, 92)])[1], cv2.IMREAD_GRAYSCALE)
    if random() < 0.03:
        image = 255 - image
    return Capture(image, resolution, boards.MARGIN, choice([0.012, 0.012, 0.022]) if is_photo else 0.008)


def capture_photos(directory):
    """Yields the rectified grid of each photo that corners.tsv in directory lists."""
    resolution, margin = 64, 0.25
    side = round((9 + 2 * margin) * resolution)
    square = (np.float32([[0, 0], [9, 0], [9, 9], [0, 9]]) + margin) * resolution
    for name, row in cells.read_table(f"{directory}/corners.tsv").items():
        corners = np.float32([float(value) for key, value in row.items() if key != "file"]).reshape(4, 2)
        photo = cv2.imread(f"{directory}/{name}", cv2.IMREAD_GRAYSCALE)
        image = cv2.warpPerspective(photo, cv2.getPerspectiveTransform(corners, square), (side, side), borderMode=cv2.BORDER_REPLICATE)
        yield Capture(image, resolution, margin, 0.01)
