"""The limits that end a runaway program."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

STEP_LIMIT = 250_000_000
"""A step is a call or a turn of a loop. Dearer work counts as several, in proportion to its time."""
LOW_STEP_LIMIT = 30_000_000
"""For a question's program, which is run many times, and for one that keeps sleeping and waking."""
FEWEST_TURNS_TO_SKIP = 1000
"""A loop with more turns than this is watched, in case they are all alike. Skipped turns take no steps."""
ALLOCATION_STEPS = 6
SWITCH_STEPS = 200
PRINT_STEPS = 20
OUTPUT_LIMIT_CHARS = 8_000_000
TEXT_LIMIT_CHARS = 64 * 1024 * 1024
"""Concatenation can make a longer string, but not its text."""
THREAD_LIMIT = 1000
STACK_LIMIT_BYTES = 32 * 1024 * 1024
MEMORY_LIMIT_BYTES = 2048 * 1024 * 1024
"""Real memory, if the machine has that much to spare."""
LONGEST_LISTED_ARRAY = 16
"""Up to this length an array of primitives is a Python list, which is quicker to make and no larger."""
YOUNG_OBJECTS = 200_000
"""The number of new Python objects that wait for Python's cyclic collector."""

_PYTHON_FRAMES = 1_000_000
_NEVER = 2**31 - 1


def tenure_young_objects() -> None:
    """Moves all Python objects to the oldest generation, without scanning them."""
    gc.freeze()
    gc.unfreeze()


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Lifts Python's recursion limit, and keeps its collector to new objects.

    Calls between Python functions take no C stack, so only our own limits need bound their depth. Python's
    collector would scan the simulated heap again and again as that grows.
    """
    frames, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    sys.setrecursionlimit(max(frames, _PYTHON_FRAMES))
    # What start-up made is still young, and a short run must not pay for scanning it.
    gc.set_threshold(gc.get_count()[0] + YOUNG_OBJECTS, _NEVER, _NEVER)
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        if gc.get_threshold()[0] == 0 and gc.get_count()[0] > YOUNG_OBJECTS:
            tenure_young_objects()  # or the next allocation would scan all that the last pause made
        gc.set_threshold(*thresholds)
