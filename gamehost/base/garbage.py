import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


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
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
