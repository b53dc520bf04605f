"""Shapes of digits, as masks from 0 to 1 that are cropped to their ink."""

import random
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

HEIGHT = 40
TEST_WRITER_INTERVAL = 3
LETTERS = "aAbcdeEfFGhHkKmMnNprRstuvwWxXyY+?#%&"


def crop(mask):
    x, y, width, height = cv2.boundingRect((mask > 0.2).astype(np.uint8))
    return mask[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]


def scale(mask, height):
    width = max(1, round(mask.shape[1] * height / mask.shape[0]))
    shrinks = height < mask.shape[0]
    return cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC).clip(0, 1)


def load_typeface(path, characters, bitmap_size=None):
    """Returns the mask of each character in one font. With bitmap_size, it has that many pixels per em and no antialiasing."""
    font = ImageFont.truetype(path, bitmap_size or 72)
    masks = {}
    for character in characters:
        page = Image.new("L", (200, 200))
        drawing = ImageDraw.Draw(page)
        drawing.fontmode = "1" if bitmap_size else "L"
        drawing.text((50, 40), character, font=font, fill=255)
        mask = np.asarray(page, np.float32) / 255
        if bitmap_size:
            mask = np.kron(mask[35:70, 45:80], np.ones((6, 6), np.float32))
        masks[character] = scale(crop(mask), HEIGHT) if mask.any() else masks["8"]
    return masks


def load_families(root, use):
    """Returns the typefaces of each family that fonts.tsv lists for one use."""
    found = []
    for line in (Path(__file__).parent / "fonts.tsv").read_text().splitlines()[1:]:
        listed_use, _, pattern = line.split("\t")
        if listed_use != use:
            continue
        paths = sorted(Path(root).rglob(pattern))
        if not paths:
            raise SystemExit(f"{root} holds no font named {pattern}")
        upright = [path for path in paths if not any(word in path.name for word in ("Ital", "Obli", "Hairline"))]
        found.append([load_typeface(path, "0123456789" + LETTERS, size) for path in upright for size in ((11, 13, 16) if use == "bitmap" else (None,))])
    return found


def load_mnist(directory):
    """Returns the masks of MNIST's training digits, by digit."""
    images = np.fromfile(Path(directory) / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(Path(directory) / "train-labels-idx1-ubyte", np.uint8, offset=8)
    return {digit: images[labels == digit] for digit in range(1, 10)}


def load_scanned_digits(directory):
    """Returns the masks of directory/WRITER/DIGIT/*.png by digit, without the writers kept for testing."""
    masks = {digit: [] for digit in range(1, 10)}
    for path in sorted(Path(directory).glob("[0-9]*/[1-9]/*.png")):
        writer_number = int(path.parts[-3][:4])
        if writer_number % TEST_WRITER_INTERVAL == 0:
            continue
        pixels = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE).astype(np.float32)
        ink = cv2.GaussianBlur(np.median(pixels) - pixels, (0, 0), 0.8)
        mask = (ink / (0.75 * ink.max() + 1)).clip(0, 1)
        # Specks and the form's lines would distort the bounding box.
        _, components, statistics, _ = cv2.connectedComponentsWithStats((mask > 0.2).astype(np.uint8))
        areas = statistics[:, cv2.CC_STAT_AREA]
        mask *= (areas > 0.15 * areas[1:].max(initial=0))[components] & (components > 0)
        if mask.any():
            masks[int(path.parent.name)].append(scale(crop(mask), HEIGHT))
    if not all(masks.values()):
        raise SystemExit(f"{directory} lacks WRITER/DIGIT/*.png for some digit from 1 to 9")
    return masks


# The ways to write each digit, many of which MNIST lacks. A stroke is a curve
# through points "xy", each coordinate from 0 to 9 with y downwards. A comma
# starts another stroke.
STROKES = {
    1: ["50 59", "50 45 49", "14 32 60, 60 59", "06 33 60, 60 65 69", "22 50, 50 59", "22 50, 50 59, 19 89", "13 50, 50 59, 28 58 88",
        "07 34 60, 60 69", "08 44 70, 70 75 79", "15 43 70, 70 59", "04 23 42 50, 50 55 69", "16 50, 50 79", "05 33 60, 60 54 59 78"],
    2: ["12 30 60 72 55 19, 19 89", "12 40 72 56 28 08 17 37 69 88", "11 40 71 64 19, 19 48 89", "10 70, 70 19, 19 89", "23 11 40 71 64 27 19 49 88"],
    3: ["11 40 71 63 34, 34 75 77 49 18", "10 70, 70 34, 34 75 77 49 18", "20 60 62 34, 34 65 77 59 19", "12 30 60 62 44, 44 85 78 49 28"],
    4: ["60 06, 06 96, 60 69", "20 15, 15 85, 61 69", "40 16, 16 86, 54 59", "10 13 25 55 74, 70 69", "50 23 06 36 86, 63 59", "10 14, 14 74, 70 79"],
    5: ["80 20, 20 14, 14 43 75 77 49 18", "20 24, 24 54 76 68 39 18, 21 90", "80 40 22 34 65 77 49 18", "30 14, 14 65 68 29, 30 80"],
    6: ["70 31 15 28 59 77 65 35 17", "50 23 17 39 78 76 45 28", "60 33 16 29 58 66 46 17", "71 50 22 16 39 68 75 44 16"],
    7: ["10 80, 80 39", "10 80, 80 39, 25 85", "12 10, 10 80, 80 54 49", "11 41 70, 70 65 49, 25 94", "00 70, 70 69, 35 95", "13 10, 10 70, 70 69",
        "10 70, 70 49, 15 94", "01 20 41 80, 80 54 39, 26 85", "12 10, 10 80, 80 49, 34 84", "11 70, 70 64 59, 06 45 94", "20 70, 70 73 59, 45 85"],
    8: ["71 40 11 23 66 68 39 18 26 63 71", "40 21 23 44 63 61 40, 44 16 28 49 78 76 44", "60 30 22 55 68 39 17 44 80", "44 12 40 72 44 17 49 77 44"],
    9: ["71 40 12 24 54 71, 71 69", "71 40 12 24 54 72, 70 75 68 39 18", "70 30 12 34 62 70, 70 49", "73 45 14 11 50 72 76 59 29", "61 30 02 24 62, 61 66 79",
        "71 40 12 34 72, 71 76 59 29 07", "61 40 21 23 53 71, 71 75 68 49 18 16", "72 50 21 13 44 72, 72 77 59 19", "70 30 12 24 63 70, 70 86 69 38 27", "60 20 13 44 61, 61 65 58 29 08"],
}


def interpolate_spline(points):
    """Returns a Catmull-Rom spline through the points."""
    p = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (p[i : len(p) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    return (b + t * (c - a) / 2 + t**2 * (a - 2.5 * b + 2 * c - d / 2) + t**3 * (1.5 * (b - c) + (d - a) / 2)).reshape(-1, 2)


def draw_pen_digit(digit):
    """Writes a digit with an unsteady pen."""
    jitter = np.random.normal(0, random.uniform(0.15, 0.5), (10, 10, 2))  # by point, so that strokes stay joined
    size = np.array([random.uniform(3.5, 6.5), 7])
    vertical_warp = random.uniform(-0.03, 0.03)
    page = np.zeros((100, 100), np.uint8)
    width = random.choice([2, 3, 3, 4, 4, 5, 6, 8])
    for stroke in random.choice(STROKES[digit]).split(","):
        exact = np.array([[int(x), int(y)] for x, y in stroke.split()])
        points = exact + jitter[exact[:, 0], exact[:, 1]] + np.random.normal(0, 0.12, 2)
        points[:, 1] += vertical_warp * exact[:, 1] * (9 - exact[:, 1])
        cv2.polylines(page, [(interpolate_spline(points) * size + 18).astype(np.int32)], False, 255, width, cv2.LINE_AA)
    return scale(crop(page.astype(np.float32) / 255), HEIGHT)


class Glyphs:
    """Every source of digits."""

    def __init__(self, fonts, mnist_directory, numbers_directory):
        self.printed = load_families(fonts, "print") + load_families(fonts, "bitmap")
        self.scripts = load_families(fonts, "hand")
        self.mnist = load_mnist(mnist_directory)
        self.scanned = load_scanned_digits(numbers_directory)
        self.penned = {digit: [draw_pen_digit(digit) for _ in range(2500)] for digit in range(1, 10)}

    def choose_typeface(self):
        return random.choice(random.choice(self.printed))

    def choose_written_digit(self, digit):
        source = random.random()
        if source < 0.08:
            return random.choice(random.choice(self.scripts))[str(digit)]
        if source < 0.3:
            return random.choice(self.penned[digit])
        if source < 0.6:
            mask = random.choice(self.scanned[digit])
            return cv2.dilate(mask, np.ones((2, 2), np.uint8)) if source < 0.4 else mask
        images = self.mnist[digit]
        mask = scale(crop(images[random.randrange(len(images))].astype(np.float32) / 255), HEIGHT)
        if source < 0.78:  # MNIST's pens are broader than a ballpoint
            thinner = cv2.erode(mask, np.ones((3, 3), np.uint8))
            if thinner.sum() > 0.45 * mask.sum():
                return thinner
        return mask
