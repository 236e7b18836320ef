import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageCms, ImageOps
from PySide6.QtGui import QColor, QColorSpace, QImage

from gamehost.art.checks import check_looks
from gamehost.art.images import clean_jpeg, image_fault, read_image
from gamehost.art.photo_faults import BadPhoto, ImageFault
from gamehost.decks.draft import Draft
from tests.support.photos import FOLDER, SAMPLES, is_upright

pytestmark = pytest.mark.usefixtures("qapp")

ORIENTATION, CAMERA = 0x112, 0x110
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.suffix)


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def cleaned(source, longest=400):
    return QImage.fromData(clean_jpeg(source, longest), "jpeg")


def colour(image, x=0, y=0):
    return pytest.approx(image.pixelColor(x, y).getRgb()[:3], abs=8)


def refusal(source, **options):
    with pytest.raises(BadPhoto) as caught:
        clean_jpeg(source, 400, **options)
    return caught.value


@each_sample
def test_a_sample_is_read_upright_on_any_thread_and_under_any_name(sample, tmp_path):
    (misnamed := tmp_path / "Fête à Noël.PNG").write_bytes(sample.read_bytes())
    with ThreadPoolExecutor(3) as pool:
        images = list(pool.map(cleaned, [sample, sample.read_bytes(), misnamed]))
    assert [image.size().toTuple() for image in images] == [(300, 400)] * 3
    assert all(map(is_upright, [*images, read_image(sample), read_image(misnamed)]))


READ_ON_TWO_THREADS = """
import sys, threading
from pathlib import Path
from PySide6.QtGui import QImage
from gamehost.art.decoding import decode

data = Path(sys.argv[1]).read_bytes()
upload = threading.Thread(target=lambda: [decode(data, lambda size: size) for _ in range(100)])
upload.start()
while upload.is_alive():
    assert not QImage.fromData(data).isNull()
"""


def test_an_upload_cannot_deadlock_with_a_picture_that_the_window_is_reading(tmp_path):
    (photo := tmp_path / "a.jpg").write_bytes(saved(Image.new("RGB", (24, 24)), "jpeg"))
    command = [sys.executable, "-c", READ_ON_TWO_THREADS, photo]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("kind", ["jpeg", "avif", "tiff"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_undone_and_no_metadata_kept(kind, orientation):
    stored = Image.new("RGB", (80, 40), "blue")
    stored.paste("red", (0, 0, 40, 20))
    (exif := stored.getexif()).update({ORIENTATION: orientation, CAMERA: "Secret"})
    data, wanted = saved(stored, kind, exif=exif.tobytes()), ImageOps.exif_transpose(stored)
    image = cleaned(data)
    assert image.size().toTuple() == wanted.size
    for x in (5, wanted.width - 5):
        for y in (5, wanted.height - 5):
            assert wanted.getpixel((x, y)) == colour(image, x, y)
    assert b"Secret" in data
    assert b"Secret" not in clean_jpeg(data, 400)


@pytest.mark.parametrize("kind", ["jpeg", "png", "avif", "webp"])
def test_wide_colours_become_srgb(kind):
    profile = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()
    data = saved(Image.new("RGB", (16, 16), (200, 100, 50)), kind, icc_profile=profile)
    assert colour(cleaned(data)) == (215, 93, 31)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("L", "jpeg"), ("CMYK", "jpeg"), ("L", "avif"), ("P", "gif"), ("LA", "png"), ("RGB", "bmp")],
)
def test_other_kinds_of_pixel(mode, kind):
    data = saved(Image.new("RGB", (900, 600), (102, 102, 102)).convert(mode), kind)
    assert colour(cleaned(data)) == (102, 102, 102)


@pytest.mark.parametrize("mode", ["L", "CMYK", "RGB"])
@pytest.mark.parametrize("space", ["sRGB", "LAB"])
@pytest.mark.qt_log_ignore("", extend=True)
def test_a_profile_that_does_not_suit_is_ignored(mode, space):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile(space)).tobytes()
    grey = Image.new("RGB", (90, 60), (102, 102, 102)).convert(mode)
    assert colour(cleaned(saved(grey, "jpeg", icc_profile=profile))) == (102, 102, 102)


@pytest.mark.parametrize("kind", ["png", "webp", "avif"])
def test_what_is_transparent_becomes_white(kind):
    assert colour(cleaned(saved(Image.new("RGBA", (900, 600)), kind))) == (255, 255, 255)


def test_a_phones_50_megapixels(tmp_path):
    Image.new("L", (8160, 6144), 90).save(path := tmp_path / "a.jpg")
    assert read_image(path).size().toTuple() == (1600, 1204)


def test_a_png_of_45_megapixels_and_16_bits(tmp_path):
    (image := QImage(8256, 5504, QImage.Format.Format_RGBA64)).fill(QColor(10, 120, 200))
    image.save(str(path := tmp_path / "a.png"), quality=80)
    del image
    assert colour(read_image(path)) == (10, 120, 200)


def claiming(side, mode="RGB", **options):
    """A JPEG whose header gives that size."""
    data = saved(Image.new(mode, (24, 24)), "jpeg", **options)
    return data.replace(struct.pack(">BHH", 8, 24, 24), struct.pack(">BHH", 8, side, side), 1)


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({}, 210),
        ({"progressive": True}, 210),
        ({"progressive": True, "subsampling": "4:4:4"}, 106),
        ({"progressive": True, "mode": "CMYK"}, 80),
    ],
)
def test_a_jpeg_over_its_limit_is_told_that_limit(options, limit):
    reason = str(refusal(claiming(15_000, **options)).reason)
    assert reason.startswith(f"it has 225 megapixels, and the limit for such a file is {limit}.")


def test_a_caller_can_lower_the_limit():
    assert refusal(FOLDER / "large.heic", most_megapixels=4).limit == 4


@pytest.mark.parametrize("suffix", [".heic", ".avif"])
def test_a_file_cut_short_anywhere_is_refused(suffix):
    data = next(path for path in SAMPLES if path.suffix == suffix).read_bytes()
    faults = {refusal(data[:length]).fault for length in range(0, len(data) - 20, 37)}
    assert faults == {ImageFault.UNREADABLE, ImageFault.DAMAGED}


def test_a_heic_with_a_garbled_item_is_refused():
    data = (FOLDER / "portrait-turned.heic").read_bytes().replace(b"Exif", b"Ex\xfff", 1)
    assert refusal(data).fault is ImageFault.DAMAGED


def test_a_deck_may_name_any_of_them_and_its_own_photo_is_checked():
    cards = [{"kind": "response", "text": "A", "image": path.name} for path in SAMPLES]
    draft = Draft.new("Ours", "spicey", cards).about(photo="gone.heic")
    [problem] = check_looks(draft.deck(FOLDER / "deck.toml")[0])
    assert "its photo, “gone.heic”, cannot be used: it is missing." in str(problem)


def test_a_file_that_changes_is_read_again(tmp_path):
    (path := tmp_path / "a.heic").write_bytes(b"")
    assert image_fault(path).fault is ImageFault.UNREADABLE
    path.write_bytes(SAMPLES[0].read_bytes())
    assert image_fault(path) is None


def test_a_jpeg_loads_neither_pillow_nor_libheif():
    script = (
        "import sys; from pathlib import Path; from gamehost.art.images import clean_jpeg;"
        "clean_jpeg(Path(sys.argv[1]), 99); print({'PIL', 'pi_heif'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, FOLDER / "portrait-turned.jfif"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
