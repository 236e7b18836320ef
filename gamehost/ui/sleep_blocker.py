import threading


class SleepBlocker:
    """Keeps the machine and its screens awake between `hold` and `release`."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def hold(self) -> None:
        if self._release is None:
            self._release = threading.Event()
            # Asking the desktop can take seconds, and wakepy must let go on the thread that asked.
            threading.Thread(target=_block_sleep, args=(self._release,), daemon=True).start()

    def release(self) -> None:
        if self._release:
            self._release.set()
            self._release = None


def _block_sleep(release: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        release.wait()
