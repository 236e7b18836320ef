import pytest
from PySide6.QtGui import QImage, QPainter

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.picture import paint_picture
from gamehost.art.theme import DEFAULT_THEME
from gamehost.decks.deck import Card


@pytest.mark.parametrize("width", [240, 400])
def test_a_tall_place_keeps_the_people_at_a_photos_sides(qapp, tmp_path, width):
    photo = QImage(400, 300, QImage.Format.Format_RGB32)
    photo.fill("blue")
    with QPainter(photo) as painter:
        painter.fillRect(0, 0, 20, 300, "red")
    photo.save(str(path := tmp_path / "a.png"))
    shown = QImage(width, 300, QImage.Format.Format_RGB32)
    shown.fill("black")
    with QPainter(shown) as painter:
        card = Card("incident", image=path)
        paint_picture(Canvas(painter, DEFAULT_THEME), Box(0, 0, width, 300), card, muted=False)
    assert shown.pixelColor(4, 150).name() == "#ff0000"
    assert shown.pixelColor(width // 2, 2).name() == "#0000ff"
