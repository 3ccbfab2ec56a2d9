"""Turns a tmux capture with colours into a picture.

    tmux capture-pane -p -e | python3 tests/support/screenshot.py wizard.svg

SVG needs only the standard library; PNG needs rsvg-convert (Debian: librsvg2-bin).
"""

import itertools
import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

CELL_WIDTH, CELL_HEIGHT, BASELINE, FONT_SIZE, PADDING = 9, 19, 14, 15, 14
FONTS = "DejaVu Sans Mono, Menlo, Consolas, monospace"
BACKGROUND, FOREGROUND = "#1b1e24", "#d8dce3"
PALETTE = ["#3b4048", "#f2777a", "#8fd18a", "#f0c674", "#7aa6f0", "#cc99e0", "#66cdd6", FOREGROUND]
# Fonts leave gaps between these, so they are drawn as strokes of this thickness.
RULES = {"─": 1, "━": 4}
STYLING = re.compile(r"\x1b\[([0-9;]*)m")


class Look(NamedTuple):
    colour: str = FOREGROUND
    bold: bool = False
    dim: bool = False
    reverse: bool = False


SWITCHES = {
    0: Look()._asdict(),
    1: {"bold": True},
    2: {"dim": True},
    7: {"reverse": True},
    22: {"bold": False, "dim": False},
    27: {"reverse": False},
    39: {"colour": FOREGROUND},
    **{30 + index: {"colour": colour} for index, colour in enumerate(PALETTE)},
}


class Cell(NamedTuple):
    row: int
    column: int
    character: str
    look: Look


def width_of(character):
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def cells_of(capture):
    look = Look()
    for row, line in enumerate(capture.splitlines()):
        column = 0
        for index, part in enumerate(STYLING.split(line)):
            if index % 2:
                for code in part.split(";"):
                    look = look._replace(**SWITCHES.get(int(code or 0), {}))
                continue
            for character in part:
                yield Cell(row, column, character, look)
                column += width_of(character)


def run_of(cell):
    """Cells with the same key are drawn together. Symbols are drawn singly: their widths vary."""
    if cell.character in RULES:
        return (cell.row, cell.look, cell.character)
    is_letter = cell.character.isascii() and (cell.character != " " or cell.look.reverse)
    return (cell.row, cell.look, None if is_letter else cell.column)


def draw(run):
    row, column, first, look = run[0]
    text = "".join(cell.character for cell in run)
    x, y = PADDING + column * CELL_WIDTH, PADDING + row * CELL_HEIGHT
    width = sum(map(width_of, text)) * CELL_WIDTH
    paint = f'fill="{look.colour}"' + ' opacity=".6"' * look.dim
    if first in RULES:
        top = y + (CELL_HEIGHT - RULES[first]) // 2
        yield f'<rect x="{x}" y="{top}" width="{width}" height="{RULES[first]}" {paint}/>'
        return
    if look.reverse:
        yield f'<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" {paint}/>'
        paint = f'fill="{BACKGROUND}"'
    if text.strip():
        weight = ' font-weight="bold"' * look.bold
        place = f'x="{x}" y="{y + BASELINE}" textLength="{width}"'
        yield f"<text {place} {paint}{weight}>{escape(text)}</text>"


def to_svg(capture, columns=80):
    cells = list(cells_of(capture))
    columns = max([columns, *(cell.column + 1 for cell in cells)])
    width = columns * CELL_WIDTH + 2 * PADDING
    height = len(capture.splitlines()) * CELL_HEIGHT + 2 * PADDING
    shapes = [shape for _, run in itertools.groupby(cells, run_of) for shape in draw(list(run))]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{FONT_SIZE}" '
            'xml:space="preserve">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def save(capture, path):
    """Writes `Terminal.screen(colours=True)` as an .svg or a .png file."""
    picture = to_svg(capture).encode()
    if Path(path).suffix == ".png":
        subprocess.run(["rsvg-convert", "--zoom=2", "--output", path], input=picture, check=True)
    else:
        Path(path).write_bytes(picture)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    save(sys.stdin.buffer.read().decode(errors="replace"), sys.argv[1])
