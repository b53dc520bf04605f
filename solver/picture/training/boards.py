"""Renders small boards in random variant styles, and records their labels.

Lengths are in cells, with the origin at the top left corner of the grid.
"""

from itertools import pairwise, product
from random import choice, gauss, randint, random, sample, uniform

import cv2
import numpy as np

import cells
from glyphs import scale

SIZE = 4
RESOLUTION = 80  # pixels per cell
MARGIN = 0.3
IMAGE_SIDE = round((SIZE + 2 * MARGIN) * RESOLUTION)
CELLS = list(product(range(SIZE), repeat=2))  # (x, y)
ORTHOGONAL_STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
DIAGONAL_STEPS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
COORDINATE_SUM = np.add.outer(np.arange(IMAGE_SIDE), np.arange(IMAGE_SIDE))


def to_pixel(coordinate):
    return round((coordinate + MARGIN) * RESOLUTION)


def to_point(x, y):
    return to_pixel(x), to_pixel(y)


def partition_cells(merge_count):
    """Returns a map from each cell to the ID of its connected group."""
    groups = {cell: index for index, cell in enumerate(CELLS)}
    for _ in range(merge_count):
        (x, y), (dx, dy) = choice(CELLS), choice(ORTHOGONAL_STEPS)
        if (x + dx, y + dy) in groups:
            old_id, new_id = groups[x, y], groups[x + dx, y + dy]
            groups = {cell: new_id if group_id == old_id else group_id for cell, group_id in groups.items()}
    return groups


class Board:
    """A dark-on-light image with its labels."""

    def __init__(self, glyphs, cage_probability):
        self.glyphs = glyphs
        self.is_paper = random() < 0.5
        self.ink = randint(0, 100)
        self.image = np.full((IMAGE_SIDE, IMAGE_SIDE), choice([255, 255, randint(0, 255)]), np.uint8)
        self.backgrounds = {}
        self.outlined_sides = set()  # (cell, step to the neighbour)
        self.marked_points = set()  # edge midpoints and vertices that carry a dot, a symbol or an orthogonal line
        self.diagonal_vertices = set()  # (x, y, slope), where slope 1 falls and -1 rises
        self.totals = {}  # cell -> (value, right extent, bottom extent), relative to the cell
        self.contents = {}  # cell -> (kind, digit)

        has_cages = random() < cage_probability
        cages = partition_cells(randint(9, 18))
        self.draw_backgrounds(cages, has_cages)
        self.draw_grid_lines(cages if random() < 0.3 else partition_cells(30))
        if random() < (0.15 if has_cages else 0.6):
            self.draw_constraints()
        inset = choice([uniform(0.05, 0.12), uniform(0.035, 0.17)]) if random() < 0.82 else uniform(0.015, 0.04)
        if has_cages and random() < 0.85:
            self.draw_outlines(cages, inset)
        if not self.is_paper and random() < 0.3:
            self.draw_selection()
        if has_cages:
            self.draw_totals(cages, inset)
        self.draw_contents(has_cages)

    def fill(self, left, top, right, bottom, shade):
        self.image[max(to_pixel(top), 0) : to_pixel(bottom), max(to_pixel(left), 0) : to_pixel(right)] = shade

    def blend(self, mask, left, top, shade):
        x, y = np.clip(to_point(left, top), 0, IMAGE_SIDE - 1)
        target = self.image[y : y + mask.shape[0], x : x + mask.shape[1]]
        target[:] = target + mask[: target.shape[0], : target.shape[1]] * (np.float32(shade) - target)

    def draw_glyph(self, glyph, height, x, y, shade):
        """Draws glyph with its centre at x, y."""
        mask = scale(glyph, round(height * RESOLUTION))
        self.blend(mask, x - mask.shape[1] / RESOLUTION / 2, y - height / 2, shade)

    def draw_backgrounds(self, cages, has_cages):
        base, mode = choice([255, randint(190, 255)]), random()
        darkest_shade = 40 if has_cages and random() < 0.2 else 150
        cage_shades = [randint(darkest_shade, 255) for _ in CELLS]
        highlight, cursor = randint(160, 245), choice(CELLS)
        for x, y in CELLS:
            is_highlighted = mode > 0.7 and (x == cursor[0] or y == cursor[1]) or mode > 0.9 and random() < 0.3
            self.backgrounds[x, y] = highlight if is_highlighted else cage_shades[cages[x, y]] if mode < 0.25 else base
            self.fill(x, y, x + 1, y + 1, self.backgrounds[x, y])

    def get_text_shade(self, cell, shade):
        """Returns shade, or white if shade would be illegible on the background of cell."""
        return shade if self.backgrounds[cell] - shade > 35 or self.backgrounds[cell] > 170 else 255

    def draw_selection(self):
        """Draws an app's frame around one or two cells. It is no cage outline."""
        width, shade = randint(3, 7), randint(30, 170)
        inset = width / RESOLUTION * choice([0, 0.5])
        for x, y in sample(CELLS, randint(1, 2)):
            cv2.rectangle(self.image, to_point(x + inset, y + inset), to_point(x + 1 - inset, y + 1 - inset), shade, width - 1)

    def draw_grid_lines(self, regions):
        thin = choice([1, 1, 1, 2, 2, 3])
        thick = thin + choice([0, 1, 2, 2, 3, 4, 5, 7])
        thin_shade, thick_shade = choice([self.ink, randint(self.ink, 235)]), choice([self.ink, randint(self.ink, 180)])
        if not self.is_paper and random() < 0.1:
            thin_shade = randint(235, 255)
        if not self.is_paper and random() < 0.12:  # tiles with gaps
            thin, thick = randint(3, 7), randint(7, 12)
            thin_shade = thick_shade = choice([255, randint(0, 230)])
        box_offset = randint(0, 2) if random() < 0.75 else None
        segments = []
        for is_horizontal, line, index in product((False, True), range(SIZE + 1), range(SIZE)):
            before, after = ((index, line - 1), (index, line)) if is_horizontal else ((line - 1, index), (line, index))
            is_thick = regions.get(before) != regions.get(after) if box_offset is None else line % 3 == box_offset
            segments.append((is_thick, is_horizontal, line, index))
        for is_thick, is_horizontal, line, index in sorted(segments):
            view, width = self.image if is_horizontal else self.image.T, thick if is_thick else thin
            start = to_pixel(line) - width // 2
            view[start : start + width, to_pixel(index) - width // 2 : to_pixel(index + 1) + width // 2] = thick_shade if is_thick else thin_shade

    def draw_outlines(self, cages, inset):
        if random() < 0.08:  # dashes on the grid lines
            inset = 0
        mask = np.zeros_like(self.image)
        is_adjacent = inset < 0.04  # to the grid line, as a CSS border is; a solid outline would only thicken that line
        width = randint(2, 5) if is_adjacent else choice([1, 1, 1, 2, 2, 3, 4 if inset > 0.08 else 3])
        end_gap = uniform(0.03, 0.12) if random() < 0.08 else 0
        corner_gap = uniform(0.02, 0.06) if random() < 0.15 else 0
        omitted_ids = set(sample(range(len(CELLS)), 7)) if not is_adjacent and random() < 0.2 else set()
        for (x, y), (dx, dy) in product(CELLS, ORTHOGONAL_STEPS):
            cage_id = cages[x, y]
            if cage_id in omitted_ids or cages.get((x + dx, y + dy)) == cage_id:
                continue
            self.outlined_sides.add(((x, y), (dx, dy)))
            ends = []
            for ux, uy in ((dy, dx), (-dy, -dx)):
                if cages.get((x + ux, y + uy)) != cage_id:
                    length = 0.5 - inset - corner_gap
                elif cages.get((x + ux + dx, y + uy + dy)) == cage_id and not end_gap:
                    length = 0.5 + inset
                else:
                    length = 0.5 - end_gap
                ends.append(np.array(to_point(x + 0.5 + dx * (0.5 - inset) + ux * length, y + 0.5 + dy * (0.5 - inset) + uy * length)) - width // 2)
            (left, top), (right, bottom) = np.minimum(*ends), np.maximum(*ends) + width
            mask[top:bottom, left:right] = 1
        if inset > 0.04 and random() < 0.15:
            self.shade_interiors(cages, inset, omitted_ids)
        shade = choice([self.ink, randint(self.ink, 150), randint(100, 200)])
        self.draw_dashed(mask, shade, 1 if not is_adjacent and random() < 0.25 else uniform(0.35, 0.75))

    def shade_interiors(self, cages, inset, omitted_ids):
        factors = [uniform(0.75, 1) for _ in CELLS]
        for (x, y), cage_id in cages.items():
            if cage_id not in omitted_ids:
                right, bottom, left, top = (inset * (((x, y), step) in self.outlined_sides) for step in ORTHOGONAL_STEPS)
                interior = self.image[to_pixel(y + top) : to_pixel(y + 1 - bottom), to_pixel(x + left) : to_pixel(x + 1 - right)]
                interior[:] = interior * factors[cage_id]

    def draw_dashed(self, mask, shade, duty_cycle):
        period = choice([randint(3, 10), randint(6, 18)]) if duty_cycle < 0.6 else randint(6, 18)
        pixels = np.flatnonzero(mask)
        pixels = pixels[COORDINATE_SUM.flat[pixels] % period < duty_cycle * period]
        self.image.flat[pixels] = np.minimum(shade, self.image.flat[pixels] * 0.8)

    def draw_totals(self, cages, inset):
        face, height = self.glyphs.choose_typeface(), choice([uniform(0.1, 0.2), uniform(0.11, 0.2), uniform(0.13, 0.3), uniform(0.15, 0.34)])
        stretch, spacing, is_tabular = uniform(0.8, 1.12), uniform(-0.04, 0.14), random() < 0.7
        pixel_height = round(height * RESOLUTION)
        masks = {
            digit: cv2.resize(face[digit], (max(2, round(face[digit].shape[1] * stretch * pixel_height / len(face[digit]))), pixel_height), interpolation=cv2.INTER_AREA)
            for digit in "0123456789"
        }
        advances = {digit: (masks["0"] if is_tabular else masks[digit]).shape[1] / RESOLUTION + spacing * height for digit in masks}
        has_backdrop = random() < 0.6
        offset = uniform(0.01, inset + 0.04) if has_backdrop else inset + uniform(0.005, 0.07)
        if random() < 0.15:  # the outline runs through the total
            has_backdrop, offset = False, uniform(0.02, inset + 0.03)
        left_offset, top_offset = max(offset + gauss(0, 0.02), 0.01), max(offset + gauss(0.005, 0.03), 0.01)
        shade, padding, is_centred = choice([self.ink, self.ink, randint(0, 140)]), uniform(0, 0.04), random() < 0.15
        is_badge = has_backdrop and random() < 0.05
        seen_ids = set()
        for y, x in CELLS:
            if cages[x, y] in seen_ids and random() < 0.45:  # surplus totals balance the classes
                continue
            seen_ids.add(cages[x, y])
            if random() < 0.01:  # a hidden total
                self.blend(scale(face["?"], pixel_height), x + left_offset, y + top_offset, shade)
                continue
            value = choice([randint(1, 45), randint(3, 29), randint(3, 19)])
            width = sum(advances[digit] for digit in str(value))
            left, top = x + left_offset + (advances["0"] / 2 if is_centred and value < 10 else 0), y + top_offset
            if has_backdrop:
                self.fill(max(left - padding, x + 0.02), max(top - padding, y + 0.02), left + width + padding, top + height + padding, shade if is_badge else self.backgrounds[x, y])
            self.totals[x, y] = value, left + width - x, top_offset + height
            for digit in str(value):
                self.blend(masks[digit], left + (advances[digit] - masks[digit].shape[1] / RESOLUTION) / 2, top, 255 if is_badge else self.get_text_shade((x, y), shade))
                left += advances[digit]

    def draw_constraints(self):
        for _ in range(randint(1, 2)):
            choice([self.draw_path, self.draw_path, self.draw_diagonal, self.draw_edge_symbols, self.draw_edge_symbols, self.draw_quadruple])()

    def record_step(self, start, end):
        """Labels the point where a line between two cell centres crosses the grid lines."""
        x, y = (start[0] + end[0] + 1) / 2, (start[1] + end[1] + 1) / 2
        slope = (end[0] - start[0]) * (end[1] - start[1])
        if slope:
            self.diagonal_vertices.add((x, y, slope))
        else:
            self.marked_points.add((x, y))

    def draw_path(self):
        """Draws a thermometer, an arrow or another line through cell centres."""
        path = [choice(CELLS)]
        for dx, dy in (choice(ORTHOGONAL_STEPS * 2 + DIAGONAL_STEPS) for _ in range(9)):
            cell = path[-1][0] + dx, path[-1][1] + dy
            if cell in self.backgrounds and cell not in path:
                path.append(cell)
        is_thin = random() < 0.45
        width, shade = (randint(2, 6), randint(0, 185)) if is_thin else (randint(7, 30), randint(120, 222))
        layer = np.full_like(self.image, 255)
        points = [to_point(x + 0.5, y + 0.5) for x, y in path]
        cv2.polylines(layer, [np.array(points)], False, shade, width)
        if random() < 0.7:
            radius = round(uniform(0.3, 0.43) * RESOLUTION)
            cv2.circle(layer, points[0], radius, 255 if is_thin else shade, -1)
            cv2.circle(layer, points[0], radius, shade, min(width, 4))
        self.image = cv2.multiply(self.image, layer, scale=1 / 255) if random() < 0.7 else np.where(layer < 255, layer, self.image)
        for start, end in pairwise(path):
            self.record_step(start, end)

    def draw_diagonal(self):
        width, shade, duty_cycle = choice([1, 1, 2, 2, 3, 5]), randint(0, 200), choice([1, 1, uniform(0.4, 0.7)])
        for slope in choice([[1], [-1], [1, -1]]):
            mask = np.zeros_like(self.image)
            cv2.line(mask, to_point(0, 0), to_point(SIZE, SIZE), 1, width)
            self.image = np.ascontiguousarray(self.image[::slope])
            self.draw_dashed(mask, shade, duty_cycle)
            self.image = np.ascontiguousarray(self.image[::slope])
            self.diagonal_vertices |= {(i, i if slope == 1 else SIZE - i, slope) for i in range(1, SIZE)}

    def draw_edge_symbols(self):
        """Draws kropki dots, XV letters, inequality signs or bars."""
        kind, radius, face = choice(["dot", "dot", "letter", "sign", "bar"]), uniform(0.07, 0.17), self.glyphs.choose_typeface()
        pixel_radius, line_width, has_backdrop = round(radius * RESOLUTION), randint(1, 3), random() < 0.6
        for _ in range(randint(3, 9)):
            line, index, is_horizontal = randint(1, SIZE - 1), randint(0, SIZE - 1) + 0.5, random() < 0.5
            x, y = (index, line) if is_horizontal else (line, index)
            if (x, y) in self.marked_points:
                continue
            self.marked_points.add((x, y))
            if kind == "dot" or has_backdrop:
                cv2.circle(self.image, to_point(x, y), pixel_radius, choice([255, self.ink]) if kind == "dot" else 255, -1)
            if kind == "dot":
                cv2.circle(self.image, to_point(x, y), pixel_radius, self.ink, line_width)
            elif kind == "letter":
                self.draw_glyph(face[choice("Xv")], 0.06 + 1.6 * radius, x, y, self.ink)
            else:
                direction = choice([-1, 1])
                offsets = [(-0.6, -1), (0.6, 0), (-0.6, 1)] if kind == "sign" else [(0, -2), (0, 2)]
                points = [to_point(*(np.array((along, across * direction) if is_horizontal else (across * direction, along)) * radius + (x, y))) for across, along in offsets]
                cv2.polylines(self.image, [np.array(points)], False, self.ink, line_width + 1 if kind == "sign" else 11)

    def draw_quadruple(self):
        face, radius = self.glyphs.choose_typeface(), round(uniform(0.2, 0.33) * RESOLUTION)
        for x, y in sample(list(product(range(1, SIZE), repeat=2)), 2):
            self.marked_points.add((x, y))
            self.diagonal_vertices -= {(x, y, 1), (x, y, -1)}
            cv2.circle(self.image, to_point(x, y), radius, 255, -1)
            cv2.circle(self.image, to_point(x, y), radius, self.ink, randint(1, 2))
            for dx, dy in sample(DIAGONAL_STEPS, randint(1, 4)):
                self.draw_glyph(face[str(randint(1, 9))], 0.15, x + 0.07 * dx, y + 0.09 * dy, self.ink)

    def draw_contents(self, has_cages):
        face, height = self.glyphs.choose_typeface(), uniform(0.33, choice([0.55, 0.62, 0.74]) if has_cages else 0.8)
        shift = choice([0, 0, uniform(0, 0.08)]) if has_cages else 0
        digit_density, mark_density = choice([0.1, 0.4, 0.7]), choice([0, 0, 0.5, 0.8])
        pen = randint(0, 160)
        may_overlap_total = random() < 0.3
        mark_pitch = uniform(0.17, 0.3) if has_cages else uniform(0.25, 0.33)
        mark_height = mark_pitch * uniform(0.55, 0.8)
        is_packed = random() < 0.25  # a mark's position does not depend on its digit
        for x, y in CELLS:
            digit, kind = randint(1, 9), cells.BLANK
            if random() < digit_density:
                kind = cells.WRITTEN if self.is_paper and random() < 0.55 else cells.PRINTED
            if kind == cells.WRITTEN:
                self.draw_glyph(self.glyphs.choose_written_digit(digit), uniform(0.38, 0.85), x + gauss(0.52, 0.06), y + gauss(0.53, 0.05), pen)
            elif kind == cells.PRINTED:
                self.draw_glyph(face[str(digit)], height, x + 0.5, y + 0.5 + shift, self.get_text_shade((x, y), choice([self.ink, min(pen, 120)])))
            elif random() < mark_density:
                kind = cells.BLANK if self.is_paper else cells.MARKS
                for mark in sample([1, 2, 3, 4, 6, 7, 8, 9], randint(1, 6)) + [5] * (random() < 0.3):
                    mark_x, mark_y = 0.5 + ((mark - 1) % 3 - 1) * mark_pitch, 0.5 + shift + ((mark - 1) // 3 - 1) * mark_pitch
                    _, right, bottom = self.totals.get((x, y), (0, 0, 0))
                    if mark_x - mark_height / 2 < right and mark_y - mark_height / 2 < bottom and not may_overlap_total:
                        continue
                    if mark == 5 and (x, y) not in self.contents:  # alone, it resembles a small digit
                        continue
                    if self.is_paper:
                        self.draw_glyph(self.glyphs.choose_written_digit(randint(1, 9)), uniform(0.17, 0.28), x + gauss(mark_x, 0.02), y + gauss(mark_y, 0.02), pen)
                    else:
                        self.draw_glyph(face[str(randint(1, 9) if is_packed else mark)], mark_height, x + mark_x, y + mark_y, pen)
                    self.contents[x, y] = kind, 0
                kind = self.contents.get((x, y), (cells.BLANK, 0))[0]
            self.contents[x, y] = kind, digit if kind in (cells.PRINTED, cells.WRITTEN) else 0
