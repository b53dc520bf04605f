"""Degrades an image as cheap printing and a phone's camera do.

Images are float32 arrays from 0 to 255. resolution is their number of pixels per cell.
"""

import math
from random import gauss, randint, random, uniform

import cv2
import numpy as np

from cells import crop_window

NOISE = np.random.default_rng(1).normal(size=(1024, 1024)).astype(np.float32)
ROWS, COLUMNS = np.mgrid[:512, :512].astype(np.float32)


def generate_noise(side, frequency):
    """Returns smooth noise with about frequency independent values along each side."""
    return cv2.resize(crop_window(NOISE, max(round(frequency), 2)), (side, side))


def generate_ramp(side):
    """Returns each pixel's signed distance from a random line."""
    angle = uniform(0, 2 * math.pi)
    return (COLUMNS[:side, :side] - uniform(0, side)) * math.cos(angle) + (ROWS[:side, :side] - uniform(0, side)) * math.sin(angle)


def simulate_print(image, resolution):
    side = len(image)
    if random() < 0.3:  # ink spread or thinning
        operation = cv2.erode if random() < 0.7 else cv2.dilate
        image = image + uniform(0.2, 0.6) * (operation(image, np.ones((2, 2), np.uint8)) - image)
    if random() < 0.35:  # uneven ink
        image = 255 - (255 - image) * (1 + uniform(0.05, 0.22) * generate_noise(side, side / uniform(1.5, 6))).clip(0.3, 1.1)
    if random() < 0.2:  # a halftone screen, or the moire of a photographed display
        frequency = 2 * math.pi / max(uniform(0.04, 0.09) * resolution, 2.5)
        image = image + image * (1.1 - image / 255) * uniform(0.1, 0.5) * np.sin(generate_ramp(side) * frequency) * np.sin(generate_ramp(side) * frequency)
    if random() < 0.3:  # show-through from the other side of the page
        reverse = np.roll(image[:, ::-1], (randint(0, side), randint(0, side)), (0, 1))
        image = image * (1 - uniform(0.03, 0.16) * (1 - cv2.blur(reverse, (3, 3)) / 255))
    if random() < 0.4:  # paper fibres
        image = image * (1 + uniform(0, 0.035) * generate_noise(side, side / uniform(1.5, 5)))
    return image


def blur_motion(image, length):
    kernel, angle = np.zeros((9, 9), np.float32), uniform(0, math.pi)
    for offset in np.linspace(-length / 2, length / 2, 9):
        kernel[round(4 + offset * math.sin(angle)), round(4 + offset * math.cos(angle))] += 1 / 9
    return cv2.filter2D(image, -1, kernel)


def simulate_camera(image, resolution, max_sigma):
    """max_sigma bounds the blur, in pixels."""
    side = len(image)
    if random() < 0.4:  # wrinkles, which the reader's mesh does not follow
        amplitude = uniform(0.004, 0.018) * resolution
        columns, rows = (coordinates[:side, :side] + amplitude * generate_noise(side, 7) for coordinates in (COLUMNS, ROWS))
        image = cv2.remap(image, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    sigma = uniform(0.3, max_sigma)
    if random() < 0.25:
        image, sigma = blur_motion(image, min(uniform(1.5, 3.5) * max_sigma, 8)), max(0.6 * sigma, 0.3)
    image = cv2.GaussianBlur(image, (0, 0), sigma * uniform(0.7, 1.3), sigmaY=sigma * uniform(0.7, 1.3))
    image = image * (1 + uniform(0, 0.09) * generate_noise(side, randint(2, 9)))
    if random() < 0.3:  # the edge of a shadow
        image *= 1 - uniform(0.15, 0.55) * (generate_ramp(side) / (uniform(0.05, 0.8) * resolution)).clip(0, 1)
    if random() < 0.12:  # glare
        image += (280 - image) * uniform(0.2, 0.65) * np.exp(-((generate_ramp(side) / (uniform(0.3, 1.5) * resolution)) ** 2))
    image = image * uniform(0.3, 0.8) + uniform(10, 45) + uniform(0, 5) * crop_window(NOISE, side)
    if random() < 0.12:  # noise reduction
        image += uniform(0.3, 0.7) * (cv2.medianBlur(image, 3) - image)
    if random() < 0.35:  # sharpening
        image += uniform(0.3, 1.4) * (image - cv2.GaussianBlur(image, (0, 0), abs(gauss(0, 0.7)) + 0.8))
    return image
