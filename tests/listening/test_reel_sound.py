"""Trimming and levelling, on recorded human speech."""

import math
from array import array

import pytest

from gamehost.audio.clip import Clip
from gamehost.listening.phrase import Phrase
from gamehost.listening.reel.sound import find_speech, tidied
from tests.support import speech
from tests.support.listening import tone

LINE = speech.NOVEL[1]
recorded_speech = pytest.mark.linux  # from Debian's packages, read by ffmpeg


def mixed(one, other):
    return Clip(array("h", map(sum, zip(one.samples, other.samples, strict=False))), one.rate)


def in_a_room(*parts, rate=16_000):
    """Numbers are pauses. All of it is over a faint hiss."""
    clips = [part if isinstance(part, Clip) else speech.silence(part, rate) for part in parts]
    whole = speech.joined(clips, gap=0)
    return mixed(whole, speech.louder(speech.noise(whole.seconds, rate), -36))


def tidy(clip):
    return tidied(clip, find_speech(clip))


def decibels(clip):
    return 10 * math.log10(sum(sample**2 for sample in clip.samples) / len(clip.samples))


@recorded_speech
@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000])
def test_the_silence_goes_and_the_speech_stays(rate):
    line = LINE.clip(rate)
    found = find_speech(in_a_room(4, line, 6, rate=rate))
    ((start, end),) = found.spans
    assert 3.5 < start < 4.25
    assert 4 + line.seconds - 0.25 < end < 4 + line.seconds + 0.7


@recorded_speech
def test_a_comic_pause_stays_and_a_long_one_is_cut_with_captions_to_match():
    line = LINE.clip()
    assert len(find_speech(in_a_room(line, 0.7, line)).spans) == 1
    clip = in_a_room(2, line, 9, line, 2)
    found, second = find_speech(clip), 11 + line.seconds
    assert tidied(clip, found).seconds == pytest.approx(2 * line.seconds + 1, abs=0.7)
    phrases = [Phrase(2, 5, "one"), Phrase(8, 9, "imagined"), Phrase(second, second + 3, "two")]
    one, two = found.retimed(phrases)
    assert (one.text, two.text) == ("one", "two")
    assert one.start < 0.4
    assert two.start == pytest.approx(line.seconds + 0.7, abs=0.4)


@recorded_speech
def test_near_and_far_speakers_come_out_equally_loud_and_nothing_clips():
    voices = LINE.clip(), speech.MESSAGES[1].clip()
    clips = [tidy(speech.louder(voice, change)) for voice in voices for change in (-16, 0, 14)]
    levels = [*map(decibels, clips)]
    assert max(levels) - min(levels) < 3
    assert max(max(map(abs, clip.samples)) for clip in clips) < 30_000


@recorded_speech
def test_speech_in_a_noisy_room_is_all_kept():
    line = speech.joined([speech.NOVEL[0].clip(), LINE.clip()], gap=0.2)
    assert find_speech(speech.with_babble(line, 5)).seconds > line.seconds - 0.5


@pytest.mark.parametrize(
    "clip",
    [
        lambda: speech.silence(0),
        lambda: speech.silence(3),
        lambda: in_a_room(3),
        lambda: speech.joined([speech.silence(2), speech.louder(speech.noise(3), -20)], gap=0),
        lambda: Clip(array("h", [4000]) * 48_000, 16_000),
        lambda: in_a_room(1, Clip(tone(0.02, rate=16_000), 16_000), 1),
    ],
    ids=["empty", "muted", "hiss", "a fan after zeros", "an offset", "a key's click"],
)
def test_this_is_only_silence(clip):
    assert not find_speech(clip()).spans
