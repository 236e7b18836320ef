"""Reads a line with the real parts, in a process of its own: Qt picks its sound server once."""

import json
import shutil
import sys
import time

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from gamehost.audio.narrator import Narrator, Utterance
from gamehost.audio.speaker import Speaker
from gamehost.audio.synth import Synth
from gamehost.storage.settings import Settings


def main(text, copy):
    app, loop = QCoreApplication(), QEventLoop()
    narrator = Narrator(Settings(effects_volume=100), Synth(timeout=60), Speaker())
    report = {"device": narrator.speaker.device(), "trouble": []}

    def done(heard):
        report.update(heard=heard, ended=time.monotonic())
        narrator.effect("buzz")
        QTimer.singleShot(1200 if heard else 0, loop.quit)

    narrator.trouble.connect(report["trouble"].append)
    narrator.speaker.started.connect(lambda: report.update(began=time.monotonic()))
    narrator.synth.finished.connect(lambda _, rendered: shutil.copy(rendered.path, copy))
    narrator.warm_up()
    narrator.speak(Utterance(text), done)
    loop.exec()
    narrator.close()
    print(json.dumps(report))
    app.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
