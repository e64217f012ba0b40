"""Timers that fire together. Waking a nearly idle process costs more than the work that follows."""

import time


def until_tick(seconds: float, tick: float) -> float:
    """About this many seconds: the nearest wait that ends on a multiple of `tick`."""
    now = time.monotonic()
    return round((now + seconds) / tick) * tick - now
