import struct
import wave
from array import array

import pytest

from gamehost.audio.clip import Clip
from gamehost.base.errors import UserError

SAMPLES = [0, 1000, -1000, 32767, -32768, 258]
HZ_22050 = bytes.fromhex("400dac44000000000000")


def chunk(name, body):
    return name + struct.pack(">I", len(body)) + body + b"\0" * (len(body) % 2)


@pytest.mark.parametrize(
    ("form", "compression", "order"),
    [(b"AIFF", b"", ">"), (b"AIFC", b"twos\0\0", ">"), (b"AIFC", b"sowt\0\0", "<")],
)
def test_aiff_is_read_whatever_the_file_is_called(tmp_path, form, compression, order):
    common = chunk(b"COMM", struct.pack(">hIh", 1, 6, 16) + HZ_22050 + compression)
    sound = chunk(b"SSND", struct.pack(">II", 4, 0) + b"skip" + struct.pack(f"{order}6h", *SAMPLES))
    path = tmp_path / "line.wav"
    path.write_bytes(chunk(b"FORM", form + common + chunk(b"FLLR", b"odd") + sound))
    assert Clip.read(path) == Clip(array("h", SAMPLES), 22_050)


def wav(path, channels, width):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, width, 8000, 0, "NONE", ""))
        file.writeframes(array("h", SAMPLES).tobytes())
    return path


def test_stereo_becomes_mono_and_is_written_back(tmp_path):
    Clip.read(wav(tmp_path / "in.wav", 2, 2)).write(tmp_path / "out.wav")
    assert Clip.read(tmp_path / "out.wav") == Clip(array("h", SAMPLES[::2]), 8000)


def test_other_depths_are_refused(tmp_path):
    with pytest.raises(UserError, match="8-bit"):
        Clip.read(wav(tmp_path / "in.wav", 1, 1))


def test_trimming_keeps_a_short_tail_and_nothing_of_pure_silence():
    assert Clip(array("h", [0, 900] + [10] * 500), 100).trimmed().seconds == 0.07
    assert Clip(array("h", [10] * 500), 100).trimmed().seconds == 0


def test_a_lead_is_resampled_to_the_line():
    led = Clip(array("h", [9]), 200).preceded_by(Clip(array("h", [1, 2]), 100))
    assert led == Clip(array("h", [1, 1, 2, 2, 9]), 200)
