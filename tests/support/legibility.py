"""Finds text on a stage that is too small, clipped, covered or faint."""

from functools import lru_cache
from itertools import combinations, islice

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gamehost.art.canvas import STAGE_FLOOR
from gamehost.art.theme import contrast
from gamehost.ui.stage.compose import compose
from tests.support.rough_artwork import rough_artwork

SIZES = [(1024, 768), (1280, 720), (1280, 800), (1920, 1080), (3840, 2160)]
SEE_THROUGH = "paint_highlight", "_paint_marker", "_paint_rating"
SPOTS = [(x / 4, y / 2) for x in range(5) for y in range(3)]


@lru_cache(maxsize=1 << 16)
def stands_out(colour, pixel):
    return contrast(QColor(colour), QColor.fromRgb(pixel)) >= 4.5


def is_faint(colour, ink, picture):
    """It must stand out from most of the spots behind it."""
    left, top, width, height = ink.getRect()
    pixels = (picture.pixel(round(left + width * x), round(top + height * y)) for x, y in SPOTS)
    clear, needed = (pixel for pixel in pixels if stands_out(colour, pixel)), len(SPOTS) // 2 + 1
    return len([*islice(clear, needed)]) < needed


def is_solid(sprite):
    return (not sprite.motion or sprite.motion.stays) and sprite.paint.__name__ not in SEE_THROUGH


def faults(stage):
    stage.skip()
    picture, safe = stage.grab().toImage(), QRectF(stage.rect_of(stage.scene.safe))
    slack = 2 * safe.height() / stage.scene.safe.h
    safe.adjust(-2, -2, 2, 2)
    texts, sprites = list(stage.written()), stage.scene.sprites
    homes = [QRectF(stage.rect_of(sprite.box)) for sprite in sprites]
    depths = {id(sprite): depth for depth, sprite in enumerate(sprites)}
    solid = [depth for depth, sprite in enumerate(sprites) if is_solid(sprite)]
    for sprite, text in texts:
        depth, ink = depths[id(sprite)], text.rect.adjusted(slack, slack, -slack, -slack)
        if text.size < STAGE_FLOOR:
            yield f"{text.text!r} is {text.size:.0f} px"
        if not homes[depth].contains(ink) or not safe.contains(ink):
            yield f"{text.text!r} is clipped"
        for cover in solid:
            if cover > depth and homes[cover].intersects(ink):
                yield f"{text.text!r} is under {sprites[cover].paint.__name__}"
        if sprite.paint.__name__ != "_paint_rating" and is_faint(text.colour, ink, picture):
            yield f"{text.text!r} has too little contrast"
    for (one, first), (other, second) in combinations(texts, 2):
        if first.rect.intersects(second.rect):
            overlap = first.rect.intersected(second.rect)
            ratings = one.paint.__name__ == other.paint.__name__ == "_paint_rating"
            if min(overlap.width(), overlap.height()) > slack and not ratings:
                yield f"{first.text!r} overlaps {second.text!r}"


def walk(stage, composers, sizes=SIZES):
    found = set()
    for size in sizes:
        stage.forget()
        stage.resize(*size)
        with rough_artwork(keep=size[1] <= 800):
            for name, composer in composers:
                stage.present(composer)
                found |= {f"{size[0]}x{size[1]} {name}: {fault}" for fault in faults(stage)}
    assert not found, "\n".join(sorted(found))


def composers(views, high_contrast=False):
    return [
        (view.step, lambda w, view=view: compose(view, high_contrast, 0, True, w)) for view in views
    ]
