import pytest

from gamehost.audio.child import Job
from gamehost.controller.tutorial import LESSONS


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_spoken_in_under_ninety_seconds(make_synth, render, game):
    synth = make_synth(patience=60)
    spoken = sum(render(synth, Job(slide.text)).seconds for slide in LESSONS[game])
    assert 30 < spoken + 1.5 * len(LESSONS[game]) < 90  # with the pause after each slide
