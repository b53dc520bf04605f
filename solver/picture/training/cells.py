"""Makes labelled pictures of single cells, on paper and on screens."""

import csv
import math
from pathlib import Path
from random import choice, gauss, randint, random, sample, uniform

import cv2
import numpy as np

from glyphs import LETTERS, scale

# A sample is SIDE pixels square, of which the cell takes the central 28. It is
# drawn at twice that size. Lengths below are in cells, from the cell's centre.
SIDE = 36
PAGE, CELL = 2 * SIDE, 56

# What a cell holds. Handwritten pencil marks count as BLANK.
BLANK, PRINTED, WRITTEN, MARKS, JUNK = range(5)

NOISE = np.random.default_rng(0).normal(size=(512, 512)).astype(np.float32)
SMOOTH_NOISE = cv2.resize(NOISE[:32, :32], (1024, 1024), interpolation=cv2.INTER_CUBIC)
Y, X = (np.mgrid[:PAGE, :PAGE].astype(np.float32) - (PAGE - 1) / 2) / CELL


def crop_window(texture, side=PAGE):
    x, y = randint(0, len(texture) - side), randint(0, len(texture) - side)
    return texture[y : y + side, x : x + side]


def to_pixel(length):
    return round(PAGE / 2 + length * CELL)


def blend_mask(page, mask, shade):
    page += mask * (shade - page)


def place_glyph(glyph, height, x=0.0, y=0.0, stretch=1.0, slant=0.0, turn=0.0):
    """Returns a page-sized mask with the glyph's centre at x, y."""
    if height * CELL < 0.6 * len(glyph):
        glyph = scale(glyph, round(height * CELL * 1.2))
    zoom = height * CELL / len(glyph)
    cos, sin = math.cos(turn) * zoom, math.sin(turn) * zoom
    a, b, c, d = cos * stretch, -sin - slant * cos, sin * stretch, cos - slant * sin
    u, v = (glyph.shape[1] - 1) / 2, (len(glyph) - 1) / 2
    centre = (PAGE - 1) / 2
    matrix = np.array([[a, b, centre + x * CELL - a * u - b * v], [c, d, centre + y * CELL - c * u - d * v]])
    return cv2.warpAffine(glyph, matrix, (PAGE, PAGE))


def place_handwriting(glyph, height, x, y):
    return place_glyph(glyph, height, x, y, uniform(0.75, 1.2), gauss(0.04, 0.13), gauss(0, 0.08))


def place_print(glyph, height, x, y):
    slant = 0.2 if random() < 0.06 else 0
    return place_glyph(glyph, height, x, y, uniform(0.85, 1.15), slant)


def draw_grid_lines(page, shade, box_shade, thin):
    """Draws the cell's four sides."""
    for view in (page, page.T):
        for side in (-0.5, 0.5):
            heavy = random() < 0.33
            width = thin + randint(1, 4) if heavy else thin
            start = to_pixel(side) - width // 2
            view[start : start + width] = box_shade if heavy else shade


def draw_stroke(page, shade, radius, width):
    ends = [(to_pixel(uniform(-radius, radius)), to_pixel(uniform(-radius, radius))) for _ in range(2)]
    cv2.line(page, *ends, shade, width)


def draw_badge(page, x, y, radius, width):
    """Draws a disc, a square or a diamond, as a hint does behind a mark. Returns a shade to write on it in."""
    power = choice([2, 2, 2, 20, 20, 1])
    distance = (abs(X - x) ** power + abs(Y - y) ** power) ** (1 / power) / (1.25 if power == 1 else 1)
    background = uniform(0.65, 1) if random() < 0.8 else uniform(0.1, 0.45)
    if random() < 0.7:
        blend_mask(page, distance < radius + width / CELL, uniform(0.1, 0.6))
    blend_mask(page, distance < radius, background)
    return uniform(0, 0.3) if background > 0.5 else 1.0


def draw_written_marks(page, glyphs, shade, is_centre_free):
    """Writes pencil marks by hand."""
    height, count = uniform(0.17, 0.33), choice([1, 1, 2, 2, 2, 3, 3, 4])
    if random() < 0.3:
        positions = sample([(x, y) for x in (-0.3, 0, 0.3) for y in (-0.3, 0.3)], count)
    else:
        y = choice([-0.3, -0.28, -0.22, 0.28] + ([0, -0.1] if is_centre_free and count > 1 else []))
        if count == 2 and is_centre_free:
            height = uniform(0.2, 0.42)
        step = min(height * uniform(0.7, 1.1), 0.85 / count)
        left = uniform(-0.35, 0.35 - step * (count - 1))
        positions = [(left + i * step, y) for i in range(count)]
    for x, y in positions:
        blend_mask(page, place_handwriting(glyphs.choose_written_digit(randint(1, 9)), height, x + gauss(0, 0.02), y + gauss(0, 0.025)), shade)


def draw_typed_marks(page, face, shade):
    """Sets pencil marks as apps do: each in its own slot, packed, or in a line."""
    digits = sorted(sample(range(1, 10), choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
    height, pitch, layout = uniform(0.14, 0.29), uniform(0.25, 0.36), random()
    if layout < 0.8 or len(digits) > 5:
        slots = [d - 1 for d in digits] if layout < 0.6 else sample(range(9), len(digits))
        positions = [((slot % 3 - 1) * pitch, (slot // 3 - 1) * pitch) for slot in slots]
        height = min(height, 0.18 if slots == [4] else pitch - 0.02)
    else:
        height, y = min(uniform(0.18, 0.34), 1.1 / len(digits)), choice([0, 0, -0.3])
        if len(digits) == 1:
            height = min(height, 0.18)
        positions = [((i - (len(digits) - 1) / 2) * height * 0.78, y) for i in range(len(digits))]
    badged = choice([0, 0, 0.15, 0.7])
    for digit, (x, y) in zip(digits, positions):
        ink = draw_badge(page, x, y, uniform(0.13, 0.17), 1) if random() < badged else shade
        blend_mask(page, place_glyph(face[str(digit)], height, x, y), ink)


def draw_junk(page, glyphs, shade):
    """Draws what lies in a wrongly placed cell: words, or the crossing of lines."""
    face, sort = glyphs.choose_typeface(), random()
    if sort < 0.2:
        blend_mask(page, place_print(face[choice(LETTERS)], uniform(0.4, 0.8), gauss(0, 0.05), gauss(0, 0.05)), shade)
    elif sort < 0.4:
        blend_mask(page, place_print(face[choice(LETTERS + "2358")], uniform(1.3, 3.5), gauss(0, 0.25), gauss(0, 0.3)), shade)
    elif sort < 0.6:
        height = uniform(0.25, 0.5)
        for y in np.arange(uniform(-0.6, -0.2), 0.7, height * 1.5):
            for x in np.arange(uniform(-0.7, -0.5), 0.7, height * 0.85):
                blend_mask(page, place_glyph(face[choice(LETTERS)], height, x, y), shade)
    else:
        pitch = choice([1, 1, 0.5, 1 / 3])
        x, y = uniform(-0.15, 0.15), uniform(-0.15, 0.15)
        blend_mask(page, ((X - x) % pitch < 0.035) | ((Y - y) % pitch < 0.035), shade)
        for _ in range(3):
            position = x + pitch * (randint(-1, 0) + 0.5), y + pitch * (randint(-1, 0) + 0.5)
            blend_mask(page, place_glyph(face[str(randint(1, 9))], 0.6 * pitch, *position), shade)


def draw_paper_cell(glyphs, kind, digit):
    page = np.ones((PAGE, PAGE), np.float32)
    ink, face = uniform(0, 0.45), glyphs.choose_typeface()
    if random() < 0.2:  # a shaded cell, or one beside it
        x, y = choice([(0, 0), (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
        blend_mask(page, (abs(X - x) < 0.5) & (abs(Y - y) < 0.5), uniform(0.65, 0.92))
    if random() < (0.45 if kind == BLANK else 0.15):  # rubbed out, or showing through from another page
        residue = choice([glyphs.choose_written_digit(randint(1, 9)), face[str(randint(1, 9))], face[choice(LETTERS + "23456789")][:, ::-1].copy()])
        page -= uniform(0.02, 0.11) * cv2.blur(place_glyph(residue, uniform(0.4, 0.9), gauss(0, 0.1), gauss(0, 0.1)), (3, 3))
    if kind != JUNK or random() < 0.4:
        draw_grid_lines(page, uniform(ink, 0.8), ink, randint(1, 3))
    pen = choice([uniform(0, 0.4), uniform(0.1, 0.72)])
    if kind == PRINTED:
        shade = ink if random() < 0.8 else uniform(0.4, 0.72)
        blend_mask(page, place_print(face[str(digit)], uniform(0.36, 0.82), gauss(0, 0.025), gauss(0, 0.04)), shade)
    elif kind == WRITTEN:
        height = choice([uniform(0.38, 0.6), uniform(0.45, 0.92)])
        pressure = (0.9 + 0.15 * crop_window(SMOOTH_NOISE)).clip(0.5, 1)
        blend_mask(page, place_handwriting(glyphs.choose_written_digit(digit), height, gauss(0, 0.075), gauss(0.01, 0.06)) * pressure, pen)
        if random() < 0.13:
            draw_written_marks(page, glyphs, uniform(pen, 0.85), False)
    elif kind == JUNK:
        draw_junk(page, glyphs, ink)
    elif random() < 0.5:
        draw_written_marks(page, glyphs, pen, True)
    if random() < 0.12:  # a neighbour's handwriting strays in
        x, y = choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        blend_mask(page, place_handwriting(glyphs.choose_written_digit(randint(1, 9)), uniform(0.6, 0.9), x * uniform(0.6, 0.8), y * uniform(0.7, 0.9)), pen)
    if random() < 0.1:
        cv2.circle(page, (randint(0, PAGE), randint(0, PAGE)), randint(1, 2), uniform(0, 0.7), -1)
    if random() < 0.06:  # a crease
        crease = np.zeros_like(page)
        draw_stroke(crease, uniform(-0.25, 0.25), 1.2, randint(1, 4))
        page -= cv2.blur(crease, (4, 4))
    if random() < 0.15:  # the edge of a shadow
        angle = uniform(0, 2 * math.pi)
        page *= 1 - uniform(0.1, 0.5) * ((X * math.cos(angle) + Y * math.sin(angle) + uniform(-0.4, 0.4)) * uniform(1, 8)).clip(0, 1)
    return photograph(page * (1 + uniform(0, 0.025) * crop_window(SMOOTH_NOISE)), 1.2 if random() < 0.7 else 2 if kind == WRITTEN else 3)


def draw_screen_cell(glyphs, kind, digit):
    """Draws a cell in a light theme: the reader inverts a dark board."""
    background = uniform(0.75, 1)
    page = np.full((PAGE, PAGE), background, np.float32)
    face = glyphs.choose_typeface()
    for x in (-1, 0, 1):
        for y in (-1, 0, 1):
            if (x or y) and random() < 0.15:
                page[max(to_pixel(y - 0.5), 0) : to_pixel(y + 0.5), max(to_pixel(x - 0.5), 0) : to_pixel(x + 0.5)] = uniform(0.45, 1)
    if random() < 0.45:
        background = uniform(0.6, 1) if random() < 0.7 else uniform(0.05, 0.6)
        half, power = choice([(0.5, 40), (0.5, 40), (uniform(0.42, 0.49), 8), (uniform(0.4, 0.5), 2)])
        blend_mask(page, abs(X / half) ** power + abs(Y / half) ** power < 1, background)
    ink = uniform(0, background - 0.25) if background > uniform(0.35, 0.65) else uniform(background + 0.25, 1)
    lines = random()
    if lines < 0.7:
        draw_grid_lines(page, uniform(0.2, 0.92), uniform(0, 0.7), randint(1, 2))
    elif lines < 0.85:  # tiles with gaps between
        gap = choice([uniform(0, 0.7), 1.0])
        draw_grid_lines(page, gap, gap, randint(3, 7))
    max_height = 0.8
    if random() < 0.16:  # a ring round the cell, a frame, or a band along its row or column
        radius, max_height = uniform(0.36, 0.48), 0.6
        distance = choice([np.hypot(X, Y), np.maximum(abs(X), abs(Y)), abs(X), abs(Y)])
        blend_mask(page, abs(distance - radius) < uniform(0.012, 0.035), uniform(0, 0.75))
    if kind == PRINTED:
        height = uniform(0.2, 0.35) if random() < 0.1 else uniform(0.33, max_height)
        blend_mask(page, place_print(face[str(digit)], height, gauss(0, 0.015), gauss(0, 0.03)), ink)
        if random() < 0.03:
            blend_mask(page, (abs(X) < 0.4 * height) & (abs(Y - 0.65 * height) < 0.02), ink)  # underlined
    elif kind == MARKS:
        draw_typed_marks(page, face, ink)
    elif kind == JUNK:
        draw_junk(page, glyphs, ink)
    if random() < 0.12:  # a link or a sight line, drawn over the board
        over = np.zeros_like(page)
        draw_stroke(over, uniform(0.4, 1), 1.1, randint(1, 3))
        blend_mask(page, over, uniform(0.2, 0.7))
    if random() < 0.06:
        page = 1 - page
    if random() < 0.25:
        return photograph(page, 1.6 if kind == PRINTED else 1)
    return downsample(misalign(page, 0.01), uniform(0.3, 1.1) if kind != PRINTED or random() < 0.7 else uniform(1, 2.6))


def draw_enlarged_mark(glyphs, kind, digit):
    """Draws the slot of one typed pencil mark, as the reader enlarges it."""
    page = np.full((PAGE, PAGE), uniform(0.75, 1), np.float32)
    face, height, ink = glyphs.choose_typeface(), uniform(0.45, 0.62), uniform(0, 0.5)
    pitch = height * uniform(1.25, 1.9)
    if random() < 0.6:
        for x, y in sample([(x, y) for x in (-pitch, 0, pitch) for y in (-pitch, 0, pitch) if x or y], 3):
            shade = draw_badge(page, x, y, 0.7 * height, 2) if random() < 0.3 else ink
            blend_mask(page, place_glyph(face[str(randint(1, 9))], height, x, y), shade)
        for across in (X, Y):
            if random() < 0.5:
                blend_mask(page, abs(across - choice([-1, 1]) * uniform(0.4, 0.6)) < uniform(0.02, 0.07), uniform(0, 0.7))
    if kind == PRINTED:
        if random() < 0.5:
            ink = draw_badge(page, 0, 0, height * uniform(0.62, 0.85), randint(2, 4))
        blend_mask(page, place_print(face[str(digit)], height, gauss(0, 0.025), gauss(0, 0.03)), ink)
    if random() < (0.3 if kind == PRINTED else 0.9):  # struck out, or crossed by a link
        angle = uniform(0, math.pi)
        blend_mask(page, abs(X * math.cos(angle) + Y * math.sin(angle) + gauss(0, 0.12)) < uniform(0.015, 0.045), uniform(0.2, 0.7))
    return downsample(page, uniform(0.6, 2.6))


def draw_enlarged_handwriting(glyphs, _, digit):
    """Draws a handwritten digit as the reader enlarges it for a second look."""
    page = np.ones((PAGE, PAGE), np.float32)
    if random() < 0.4:
        blend_mask(page, abs(choice([X, Y]) - choice([-1, 1]) * uniform(0.42, 0.6)) < uniform(0.02, 0.06), uniform(0, 0.7))
    blend_mask(page, place_handwriting(glyphs.choose_written_digit(digit), uniform(0.65, 0.85), gauss(0, 0.02), gauss(0, 0.02)), uniform(0, 0.6))
    return photograph(page, 2.2)


def misalign(page, turn):
    matrix = cv2.getRotationMatrix2D((SIDE, SIDE), math.degrees(gauss(0, turn)), uniform(0.94, 1.06))
    matrix[:, 2] += gauss(0, 0.7), gauss(0, 0.7)
    return cv2.warpAffine(page, matrix, (PAGE, PAGE), borderMode=cv2.BORDER_REPLICATE)


def downsample(page, blur):
    blurred = cv2.GaussianBlur(page, (0, 0), blur * uniform(0.8, 1.2), sigmaY=blur * uniform(0.8, 1.2))
    return cv2.resize(blurred, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def photograph(page, max_blur):
    small = downsample(misalign(page, 0.025), uniform(0.35, 1) * max_blur)
    if random() < 0.3:  # a camera's sharpening
        small += uniform(0.3, 1.2) * (small - cv2.blur(small, (3, 3)))
    contrast = uniform(0.2, 0.85)
    return 0.1 + contrast * (small + uniform(0, 0.03) * crop_window(NOISE, SIDE))


def generate_cell(glyphs):
    """Returns a picture, its kind, and its digit or 0."""
    source = random()
    if source < 0.54:
        draw, kinds = draw_paper_cell, [BLANK] * 5 + [PRINTED] * 6 + [WRITTEN] * 13 + [JUNK]
    elif source < 0.66:
        draw, kinds = draw_enlarged_handwriting, [WRITTEN]
    elif source < 0.94:
        draw, kinds = draw_screen_cell, [BLANK] * 3 + [PRINTED] * 14 + [MARKS] * 6 + [JUNK]
    else:
        draw, kinds = draw_enlarged_mark, [BLANK] + [PRINTED] * 3
    kind = choice(kinds)
    digit = randint(1, 9) if kind in (PRINTED, WRITTEN) else 0
    return draw(glyphs, kind, digit), kind, digit


def read_table(path):
    with open(path, newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}


def load_photo_cells(directory):
    """Yields each cell of a labelled directory: a page, its kind, and its digit or 0."""
    corners = read_table(Path(directory) / "corners.tsv")
    margin = (PAGE - CELL) // 2
    square = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * 9 * CELL + margin
    for name, label in read_table(Path(directory) / "labels.tsv").items():
        if name not in corners:
            continue
        outline = np.float32([float(value) for key, value in corners[name].items() if key != "file"]).reshape(4, 2)
        photo = cv2.imread(str(Path(directory) / name), cv2.IMREAD_GRAYSCALE)
        side = 9 * CELL + 2 * margin
        board = cv2.warpPerspective(photo, cv2.getPerspectiveTransform(outline, square), (side, side), borderMode=cv2.BORDER_REPLICATE)
        for i, (clue, entry) in enumerate(zip(label["clues"], label["entries"].ljust(81, "."))):
            x, y = i % 9 * CELL, i // 9 * CELL
            page = board[y : y + PAGE, x : x + PAGE].astype(np.float32) / 255
            if clue.isdigit():
                yield page, PRINTED, int(clue)
            elif entry.isdigit():
                yield page, WRITTEN, int(entry)
            else:
                yield page, BLANK, 0
        for _ in range(8):  # what a mesh sees that is half a cell out, or too coarse
            x, y, radius = randint(0, 6) * CELL, randint(0, 6) * CELL, randint(2 * CELL, 3 * CELL)
            yield board[y + CELL // 2 :, x + CELL // 2 :][:PAGE, :PAGE].astype(np.float32) / 255, JUNK, 0
            yield cv2.resize(board[y : y + radius, x : x + radius], (PAGE, PAGE), interpolation=cv2.INTER_AREA).astype(np.float32) / 255, JUNK, 0


def add_handwriting(page, glyph):
    """Returns a photographed blank cell with a digit written in it."""
    mask = place_handwriting(glyph, choice([uniform(0.38, 0.6), uniform(0.45, 0.9)]), gauss(0, 0.07), gauss(0, 0.06))
    return page * (1 - uniform(0.3, 0.9) * cv2.GaussianBlur(mask, (0, 0), uniform(0.3, 1.3)))


def augment_photo_cell(page):
    """Returns a photographed cell as another photo might have shown it."""
    return uniform(0.6, 1.1) * downsample(misalign(page, 0.03), uniform(0.3, 1.1)) + uniform(0, 0.008) * crop_window(NOISE, SIDE)
