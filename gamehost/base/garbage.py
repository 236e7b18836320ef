import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FULL_EVERY = 200  # collections: a full one drops a frame or two


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no garbage, which the collector would only slow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
        # These two move everything to the oldest generation, without looking it over.
        gc.freeze()
        gc.unfreeze()
    finally:
        if was_on:
            gc.enable()


def return_free_memory() -> None:
    """glibc keeps the gaps that freed images leave, which add up to tens of megabytes."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def collect_only_when_asked() -> None:
    """Python collects on whichever thread is running, and Qt can deadlock if that is not its own.

    After this, the window's thread must call `collect_if_due` now and then.
    """
    gc.disable()


def collect_if_due() -> None:
    young, _, middle_aged = gc.get_count()
    if young > gc.get_threshold()[0]:
        gc.collect(2 if middle_aged >= _FULL_EVERY else 1)
