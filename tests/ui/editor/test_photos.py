import struct

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.widgets import words
from tests.ui.editor.actions import click, drop, press, saved


def halves(width, height):
    """Red on the left, blue on the right."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("blue")
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height, "red")
    return image


def is_red(image, x, y):
    return image.pixelColor(int(x * image.width()), int(y * image.height())).red() > 200


@pytest.fixture
def snapshot(tmp_path):
    """As a phone held upright saves it: on its side, and saying where it was."""
    image = halves(2400, 1800)
    image.setText("Description", "Secret Street")
    image.save(str(path := tmp_path / "IMG_1.JPG"))
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, 6, 0) + b"GPS 51.5N"
    data = path.read_bytes()
    path.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    return path


def test_a_photo_is_turned_upright_scaled_down_and_stripped(editor, window, snapshot):
    drop(editor, snapshot)
    click(window, "Use it")
    stored = saved(editor.deck_page).cards[0].image
    image = QImage(str(stored))
    assert stored.parent == editor.deck_page.model.path.parent / "pictures"
    assert image.size().toTuple() == (1600, 1200)
    assert [is_red(image, 0.9, 0.1), is_red(image, 0.1, 0.9)] == [True, False]
    assert not any(secret in stored.read_bytes() for secret in (b"Exif", b"GPS", b"Secret"))


def test_a_pasted_photo_is_cropped_by_dragging_and_unused_crops_are_removed(page, window):
    QApplication.clipboard().setImage(halves(1000, 300))
    page.form.text.setFocus()
    press("Ctrl+V")
    click(window, "Use it")
    first = saved(page).cards[0].image
    click(window, "Crop…")
    cropper = window.sheets()[-1].cropper
    QTest.mousePress(cropper, Qt.MouseButton.LeftButton, pos=QPoint(10, 100))
    QTest.mouseMove(cropper, QPoint(cropper.width() - 10, 100))
    QTest.mouseRelease(cropper, Qt.MouseButton.LeftButton)
    click(window, "Use it")
    second = saved(page).cards[0].image
    assert [is_red(QImage(str(path)), 0.9, 0.5) for path in (first, second)] == [False, True]
    click(window, "Done")
    assert list(second.parent.iterdir()) == [second]
    QApplication.clipboard().clear()


def test_a_file_that_is_no_photo_is_explained(editor, tmp_path):
    (path := tmp_path / "IMG_2.heic").write_text("unknown")
    drop(editor, path)
    assert "IMG_2.heic cannot be used: it is not a picture that can be read" in words(editor)
