import gc
import threading
import weakref

from gamehost.ui.window import Window


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_and_only_on_the_windows_thread(qtbot, services):
    gc.enable()
    qtbot.addWidget(_window := Window(services))
    freed_on = []

    def make_garbage():
        weakref.finalize(Cycle(), lambda: freed_on.append(threading.current_thread()))
        for _ in range(20_000):
            Cycle()

    (worker := threading.Thread(target=make_garbage)).start()
    worker.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]
