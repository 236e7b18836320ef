from PySide6.QtCore import QDeadlineTimer, QObject, QSignalBlocker, QTimer, QUrl, QVariantAnimation
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaPlayer

from gamehost.audio.sounds import Track
from gamehost.base import paths

# The lobby waits for its page, a countdown only for its first frame, and the win for the fanfare
# and the line that follows it.
_ENTRY_MS = {Track.LOBBY: 400, Track.COUNTDOWN: 30, Track.WIN: 2200}
_BREATH_MS = 400  # at most, after a line, in case another follows
_FADE_IN_MS, _FADE_OUT_MS = 900, 150


class MusicPlayer(QObject):
    """Plays one track at a time. It starts and stops on timers, so that no press waits for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._track: Track | None = None
        self._volume = 0.0
        self._due = QDeadlineTimer()
        self._begun: Track | None = None  # the track that would go on from `_position`
        self._position = 0
        self._player, self._output = QMediaPlayer(self), QAudioOutput(self)
        self._player.setAudioOutput(self._output)
        self._entry = QTimer(self, singleShot=True)
        self._entry.timeout.connect(self._enter)
        self._fade = QVariantAnimation(self)
        self._fade.valueChanged.connect(self._set_level)
        self._fade.finished.connect(self._stop_if_silent)
        QMediaDevices(self).audioOutputsChanged.connect(self._follow_device)

    def play(self, track: Track | None, volume: float) -> None:
        """A volume of 0 silences the track at once, and keeps its place."""
        if (track, volume) == (self._track, self._volume):
            return
        changed, was_silent = track != self._track, not self._volume
        self._track, self._volume = track, volume
        if changed and self._begun is not Track.LOBBY:  # the lobby alone goes on where it was
            self._begun = None
        if changed and track:
            self._due.setRemainingTime(_ENTRY_MS[track])
        if not volume:
            self._set_level(0)
        if changed or was_silent or not volume:
            self._entry.stop()
            self._fade_to(0, _FADE_OUT_MS)
            if track and volume:
                self._entry.start(max(self._due.remainingTime(), min(_BREATH_MS, _ENTRY_MS[track])))
        elif track and not self._entry.isActive():
            self._fade_to(volume, _FADE_OUT_MS)

    def close(self) -> None:
        self._track = None
        self._entry.stop()
        self._fade.stop()
        self._player.stop()

    @property
    def _ended(self) -> bool:
        return self._player.mediaStatus() == QMediaPlayer.MediaStatus.EndOfMedia

    def _enter(self) -> None:
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            self._fade_to(0, _FADE_OUT_MS)
            return
        if self._output.device() != device:
            self._output.setDevice(device)
        if self._begun is not self._track:
            self._begin()
        elif not self._ended:
            self._fade_to(self._volume, _FADE_IN_MS)
            if not self._player.isPlaying():
                self._player.setPosition(self._position)
                self._player.play()

    def _begin(self) -> None:
        self._begun, self._position = self._track, 0
        self._fade.stop()
        self._player.stop()
        self._player.setSource(QUrl.fromLocalFile(paths.RESOURCES / "music" / f"{self._track}.ogg"))
        self._player.setLoops(1 if self._track is Track.WIN else QMediaPlayer.Loops.Infinite)
        self._set_level(self._volume)
        self._player.play()

    def _fade_to(self, level: float, milliseconds: int) -> None:
        self._fade.stop()
        with QSignalBlocker(self._fade):  # or each change would be heard as a jump
            self._fade.setStartValue(self._output.volume() ** 0.5)
            self._fade.setEndValue(float(level))
            self._fade.setDuration(milliseconds)
        self._fade.start()

    def _set_level(self, level: float) -> None:
        self._output.setVolume(level**2)  # nearer to how loudness is heard

    def _stop_if_silent(self) -> None:
        if self._fade.endValue() or self._ended:
            return
        if self._player.isPlaying():
            self._position = self._player.position()
        self._player.stop()  # a paused player would go on using the processor

    def _follow_device(self) -> None:
        if self._track and self._volume and not self._entry.isActive():
            self._enter()
