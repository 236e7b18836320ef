"""Checks the screens, sound, voice and network, and says how to mend what does not work."""

import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

from PySide6.QtCore import QEventLoop, QTimer

from gamehost.audio.job import Job, NoVoice, Outcome, Rendered
from gamehost.audio.missing_voice import no_voice_for
from gamehost.audio.speaker import Speaker
from gamehost.audio.synth import Synth
from gamehost.base import paths, system
from gamehost.base.text import Joined, PluralText, Text, language, tr
from gamehost.controller.invitation import HELP, Invitation
from gamehost.phones.addresses import LOOPBACK, Network, addresses
from gamehost.phones.limits import LIMITS
from gamehost.phones.listener import USUAL_PORT, CannotListen, listen
from gamehost.storage.settings import Settings, SettingsFile
from gamehost.ui.projector import describe, distinct_screens

SCREENS, SOUND, VOICE, NETWORK = Text("Screens"), Text("Sound"), Text("Voice"), Text("Network")


@dataclass(frozen=True)
class Finding:
    """The result of one check."""

    part: Text
    ok: bool
    state: Text
    cure: Text | None = None


def install_advice(libraries: dict[str, str]) -> Text | None:
    """`system.install_advice` for those that are missing, in a form that can be translated."""
    if not (missing := system.missing_packages(libraries)):
        return None
    return Text(
        "On Debian or Ubuntu, run: {command}. "
        "Elsewhere, install your system's packages for the same libraries.",
        command=f"sudo apt install {' '.join(missing)}",
    )


def check_screens(settings: Settings, on_screen: bool = True) -> Finding:
    if not on_screen:
        cure = Text("Run Gamehost from a desktop.")
        return Finding(SCREENS, False, Text("There is no display."), cure)
    screens = distinct_screens()
    count, found = len(screens), "; ".join(map(describe, screens))
    state = PluralText("One screen ({found}).", "{count} screens ({found}).", count, found=found)
    if count == 1:
        cure = Text("For a separate console, plug in a projector and set it to extend, not mirror.")
        return Finding(SCREENS, True, state, cure)
    cure = Text("Turn on “Use a second screen” in Settings to project.")
    return Finding(SCREENS, True, state, None if settings.two_screens else cure)


def check_sound(settings: Settings, speaker: Speaker) -> Finding:
    device = speaker.device()
    if device is None:
        cure = Text("Plug in a speaker, or choose an output in your system's sound settings.")
        cure = install_advice(system.SOUND) or cure
        return Finding(SOUND, False, Text("No output device was found."), cure)
    if settings.muted:
        cure = Text("Turn off “Mute everything” in Settings.")
        return Finding(SOUND, False, Text("Gamehost is muted."), cure)
    cure = Text(
        "If you hear nothing, turn it up, or choose another output in your system's settings."
    )
    return Finding(SOUND, True, Text("Plays on {device}.", device=device), cure)


def check_network(invitation: Invitation | None = None) -> Finding:
    """Whether phones could reach this computer. Nothing is sent, and nothing is left listening."""
    link, found = urlsplit(invitation.url if invitation else ""), addresses()
    if link.scheme == "https":
        state = Text("Phones join at {address}, through your tunnel or proxy.", address=link.netloc)
        return Finding(NETWORK, True, state)
    best = next((address for address in found if address.ip == link.hostname), found[0])
    if not best.promising:
        state = Text("The games work, but phones could not reach {address}.", address=best)
        if best.kind is Network.DIRECT:
            state = Text("Phones could reach {address} only by joining it.", address=best)
        cure = Text("For phones, join a Wi-Fi network or a phone’s hotspot.")
        if found[0].promising:
            cure = Text("Open Phones, and choose {address}.", address=found[0])
        return Finding(NETWORK, True, state, cure)
    try:
        listen(LOOPBACK, USUAL_PORT, LIMITS).close()
    except CannotListen as error:
        state = Text("Phones have no port to connect to.")
        return Finding(NETWORK, False, state, error.reason)
    state = Text("Phones would join at {address}.", address=best)
    return Finding(NETWORK, True, state, Text("If they cannot: {advice}", advice=Joined(HELP)))


def voice_trial(settings: Settings) -> Job:
    return Job(tr("The voice is working."), language(), voice=settings.voice, speed=settings.speed)


def check_voice(result: Outcome, synth: Synth) -> Finding:
    """`result` is what `synth` made of `voice_trial`."""
    if isinstance(result, Rendered):
        state: Text = PluralText(
            "It speaks, with {count} system voice to choose from.",
            "It speaks, with {count} system voices to choose from.",
            len(synth.voices or ()),
        )
        return Finding(VOICE, not result.warning, state, result.warning)
    if isinstance(result, NoVoice):
        return Finding(VOICE, False, no_voice_for(language()))
    if sys.platform == "linux":
        cure = Text("Reinstall espeak-ng, or choose another voice in Settings.")
    elif synth.voices:
        cure = Text("Choose another voice in Settings, or add one in your system's settings.")
    else:
        cure = Text("Add a voice in your system's speech settings, and start Gamehost again.")
    state = Text("It does not speak: {cause}. The players can read instead.", cause=result)
    return Finding(VOICE, False, state, install_advice(system.VOICE) or cure)


def examine(on_screen: bool) -> list[Finding]:
    settings, synth, waiting = SettingsFile(paths.settings_file()).settings, Synth(), QEventLoop()
    findings = [check_screens(settings, on_screen), check_sound(settings, Speaker())]
    synth.finished.connect(lambda _, result: findings.append(check_voice(result, synth)))
    synth.finished.connect(waiting.quit)
    QTimer.singleShot(0, lambda: synth.render(voice_trial(settings)))
    waiting.exec()
    synth.close()
    return [*findings, check_network()]
