"""Watches the real memory that a long run takes, which the size of the simulated heap does not tell."""

import gc

import psutil

from studyjvm.simulator.java.limits import MEMORY_LIMIT_BYTES, YOUNG_OBJECTS, tenure_young_objects

# The rest is for the next collection's working lists, and for the report.
_USABLE_PERCENT = 70
_FREED_BETWEEN_SWEEPS = 300_000
_FIRST_SWEEP_BYTES = 512 * 1024 * 1024
_GROWTH_BETWEEN_SWEEPS = 2
_FEW_CYCLES = YOUNG_OBJECTS // 20
_BATCHES_UNSCANNED = 15


class MemoryGauge:
    """It takes over from Python's cyclic collector, until `deep_recursion` ends."""

    def __init__(self) -> None:
        self._process = psutil.Process()
        self._at_start = self._process.memory_info().rss
        self.limit_bytes = min(MEMORY_LIMIT_BYTES, psutil.virtual_memory().available * _USABLE_PERCENT // 100)
        self._sweep_at_bytes = _FIRST_SWEEP_BYTES
        self._swept_freed = self._batches_to_skip = 0
        gc.set_threshold(0)

    def free_young_cycles(self) -> None:
        """Scans each batch of new Python objects only while that finds garbage. In a leak it never does."""
        if gc.get_count()[0] < YOUNG_OBJECTS:
            return
        if self._batches_to_skip:
            self._batches_to_skip -= 1
            tenure_young_objects()
        elif gc.collect(0) < _FEW_CYCLES:
            self._batches_to_skip = _BATCHES_UNSCANNED

    def is_past_limit(self, wanted_bytes: int, freed_count: int) -> bool:
        """`freed_count` is the number of objects that the simulated collector has freed so far."""
        taken = self._process.memory_info().rss - self._at_start
        # Freed objects that form cycles wait for Python's collector, which a run all but turns off.
        has_grown = taken > min(self._sweep_at_bytes, self.limit_bytes)
        if has_grown and freed_count > self._swept_freed + _FREED_BETWEEN_SWEEPS:
            gc.collect()
            taken = self._process.memory_info().rss - self._at_start
            self._sweep_at_bytes = _GROWTH_BETWEEN_SWEEPS * taken + _FIRST_SWEEP_BYTES
            self._swept_freed = freed_count
        return taken + wanted_bytes > self.limit_bytes

    def is_running_out(self, wanted_bytes: int) -> bool:
        """Returns whether the process nears its `ulimit -v`, where the system has one."""
        if not hasattr(psutil, "RLIMIT_AS"):
            return False
        allowed = self._process.rlimit(psutil.RLIMIT_AS)[0]
        return 0 < allowed * _USABLE_PERCENT // 100 < self._process.memory_info().vms + wanted_bytes
