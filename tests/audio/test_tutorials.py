import pytest

from gamehost.audio.job import Job
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_spoken_in_under_ninety_seconds(make_synth, render, game):
    synth = make_synth(timeout=60)
    spoken = sum(render(synth, Job(slide.text)).seconds for slide in front_end(game).slides())
    assert 30 < spoken + 1.5 * len(front_end(game).slides()) < 90  # with the pause after each slide
