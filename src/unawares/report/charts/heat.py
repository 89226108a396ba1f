"""Draws a heat map, with the numbers in its cells where they fit."""

from math import ceil

from unawares.report.charts.canvas import LEADING, SMALL, Box, Canvas, Line, Text, mixed
from unawares.report.charts.panels import Heat, Value

# From dark blue to yellow by way of grey, which reads alike under colour blindness.
_COLD, _MIDDLE, _HOT = "#00224e", "#7d7c78", "#fee838"
_LINE = SMALL * LEADING
_TALLEST = 900
_LONGEST_TURNED = 150


def _colour(share: float) -> str:
    if share < 0.5:
        return mixed(_COLD, _MIDDLE, share * 2)
    return mixed(_MIDDLE, _HOT, share * 2 - 1)


def draw_heat(canvas: Canvas, heat: Heat, left: float, top: float, width: float) -> float:
    values = [cell for row in heat.cells for cell in row if cell]
    highest = max(values)
    top = _key(canvas, highest, left, top, width)
    axes = f"Across: {heat.across.name}. Down: {heat.down.name}."
    top = canvas.write(
        left, top, width, f"{axes} The nearest is outlined." if heat.nearest else axes
    )

    names = min(max(map(canvas.width, heat.down.values)) + 1, width * 0.35)
    start = left + names + 6
    wide = (left + width - start) / len(heat.across.values)
    top = _column_names(canvas, heat, start, top + 8, wide)

    tall = min(24, _TALLEST / len(heat.cells))
    if not heat.down.numeric and tall >= _LINE:
        tall = max(tall, *(len(canvas.lines(name, names)) * _LINE + 4 for name in heat.down.values))
    numbered = tall >= _LINE and max(map(canvas.width, {v.text for v in values})) + 2 <= wide
    for row, (name, cells) in enumerate(zip(heat.down.values, heat.cells, strict=True)):
        y = top + row * tall
        if row % ceil(_LINE / tall) == 0:
            lines = canvas.lines(name, names)
            for n, line in enumerate(lines):
                middle = y + tall / 2 + (n - (len(lines) - 1) / 2) * _LINE
                canvas.label(start - 6, middle, line, "end")
        for column, cell in enumerate(cells):
            if cell:
                x, share = start + column * wide, cell.number / (highest.number or 1)
                # Cells overlap a little, or the paper would show between them.
                canvas.add(Box(x, y, wide + 0.6, tall + 0.6, _colour(share)))
                if numbered:
                    ink = "#000000" if share > 0.47 else "#ffffff"
                    canvas.label(x + wide / 2, y + tall / 2, cell.text, "middle", ink)
    if heat.nearest:
        x, y = start + heat.nearest[0] * wide, top + heat.nearest[1] * tall
        outline = [(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall), (x, y)]
        canvas.add(Line(outline, "#ff5c39", 2.5))
    return top + tall * len(heat.cells) + 2


def _key(canvas: Canvas, highest: Value, left: float, top: float, width: float) -> float:
    canvas.label(left, top + 7, "0")
    shades, length = 30, min(180, width / 2)
    for n in range(shades):
        x = left + 12 + length * n / shades
        canvas.add(Box(x, top + 2, length / shades + 0.6, 11, _colour(n / (shades - 1))))
    canvas.label(left + 18 + length, top + 7, highest.text if highest.number else "1")
    return top + 18


def _column_names(canvas: Canvas, heat: Heat, left: float, top: float, wide: float) -> float:
    """Numbers that do not fit are thinned out, and names are turned on end."""
    names = heat.across.values
    longest = max(map(canvas.width, names))
    if heat.across.numeric or longest + 4 <= wide:
        for n in range(0, len(names), ceil((longest + 4) / wide)):
            canvas.label(left + (n + 0.5) * wide, top + 7, names[n], "middle")
        return top + 18
    # They grow longer until the lines of each fit its column.
    most_lines = max(1, wide // _LINE)
    length = min(longest + 1, _LONGEST_TURNED)
    while any(len(canvas.lines(name, length)) > most_lines for name in names):
        length *= 1.2
    for n in range(0, len(names), ceil(_LINE / wide)):
        lines = canvas.lines(names[n], length)
        for place, line in enumerate(lines):
            x = left + (n + 0.5) * wide + (place - (len(lines) - 1) / 2) * _LINE + SMALL * 0.35
            canvas.add(Text(x, top + length, line, SMALL, canvas.theme.ink, turned=True))
    return top + length + 5
