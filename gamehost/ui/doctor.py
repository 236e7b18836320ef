"""Finds out what works in this room, and how to mend what does not."""

import sys
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop, QTimer

from gamehost.audio.child import Job, Rendered
from gamehost.audio.speaker import Speaker
from gamehost.audio.synth import Synth
from gamehost.base import paths, system
from gamehost.controller.crowd import HELP
from gamehost.phones.addresses import LOOPBACK, addresses
from gamehost.phones.limits import LIMITS
from gamehost.phones.listener import USUAL_PORT, CannotListen, listen
from gamehost.storage.settings import Settings, SettingsFile
from gamehost.ui.projector import describe, distinct_screens


@dataclass(frozen=True)
class Finding:
    part: str
    ok: bool
    state: str
    cure: str = ""


def check_screens(settings: Settings, on_screen: bool = True) -> Finding:
    if not on_screen:
        return Finding("Screens", False, "There is no display.", "Run Gamehost from a desktop.")
    screens = distinct_screens()
    found = "; ".join(map(describe, screens))
    if len(screens) == 1:
        cure = "For a separate console, plug in a projector and set it to extend, not mirror."
        return Finding("Screens", True, f"One screen ({found}).", cure)
    cure = "" if settings.two_screens else "Turn on “Use a second screen” in Settings to project."
    return Finding("Screens", True, f"{len(screens)} screens ({found}).", cure)


def check_sound(settings: Settings, speaker: Speaker) -> Finding:
    device = speaker.device()
    if device is None:
        missing = system.missing_packages(system.SOUND)
        cure = "Plug in a speaker, or choose an output in your system's sound settings."
        return Finding(
            "Sound",
            False,
            "No output device was found.",
            system.install_advice(missing) if missing else cure,
        )
    if settings.muted:
        return Finding(
            "Sound", False, "Gamehost is muted.", "Turn off “Mute everything” in Settings."
        )
    cure = "If you hear nothing, turn it up, or choose another output in your system's settings."
    return Finding("Sound", True, f"Plays on {device}.", cure)


def check_network() -> Finding:
    """Whether phones could reach this computer. Nothing is sent, and nothing is left listening."""
    best = addresses()[0]
    if not best.promising:
        cure = "For phones, join a Wi-Fi network or a phone’s hotspot."
        return Finding("Network", True, f"The games work, but phones could not reach {best}.", cure)
    try:
        listen(LOOPBACK, USUAL_PORT, LIMITS).close()
    except CannotListen as error:
        return Finding("Network", False, "Phones have no port to connect to.", str(error))
    state = f"Phones would join at {best}."
    return Finding("Network", True, state, f"If they cannot: {' '.join(HELP)}")


def voice_trial(settings: Settings) -> Job:
    return Job("The voice is working.", voice=settings.voice, speed=settings.speed)


def judge_voice(result: Rendered | str, synth: Synth) -> Finding:
    if isinstance(result, Rendered):
        state = f"It speaks, with {len(synth.voices or ())} system voices to choose from."
        return Finding("Voice", not result.warning, state, result.warning)
    if missing := system.missing_packages(system.VOICE):
        cure = system.install_advice(missing)
    elif sys.platform == "linux":
        cure = "Reinstall espeak-ng, or choose another voice in Settings."
    else:
        cure = "Add a voice in your system's speech settings, or choose another in Settings."
    return Finding(
        "Voice", False, f"It does not speak: {result}. The Judges can read instead.", cure
    )


def examine(on_screen: bool) -> list[Finding]:
    settings, synth, waiting = SettingsFile(paths.settings_file()).settings, Synth(), QEventLoop()
    findings = [check_screens(settings, on_screen), check_sound(settings, Speaker())]
    synth.finished.connect(lambda _, result: findings.append(judge_voice(result, synth)))
    synth.finished.connect(waiting.quit)
    QTimer.singleShot(0, lambda: synth.render(voice_trial(settings)))
    waiting.exec()
    synth.close()
    return [*findings, check_network()]
