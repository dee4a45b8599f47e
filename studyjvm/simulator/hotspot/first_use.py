"""What the JVM allocates when a program first uses a feature: it loads classes, tables and call sites."""

from collections.abc import Mapping

# Two features with the same groundwork pay for it once.
_GROUNDWORK = {
    "memory_bean": "closure",
    "collector_beans": "memory_bean",
    "regex": "closure",
    "decimal_format": "closure",
    "format": "decimal_format",
    "scanner": "format",
    "uuid": "closure",
    "date_text": "format",
    "date_format": "format",
    "logger": "closure",
    "log_record": "logger",
}
_ROUGHLY_PERCENT = 125


class FirstUses:
    """The features that one run has paid for."""

    def __init__(self, costs_kb: Mapping[str, tuple[int, int]]) -> None:
        self._costs = costs_kb
        self._used: set[str] = set()

    def use(self, feature: str) -> tuple[int, int]:
        """KB that this use allocates, and KB of those that stay alive."""
        allocated, live = self._costs[feature]
        if feature in self._used:
            # Only a new shape of concatenation has much left to generate.
            return (allocated * 2 // 3, live // 3) if feature == "concat" else (0, 0)
        self._used.add(feature)
        groundwork = _GROUNDWORK.get(feature)
        # A feature that costs less than its groundwork does without it: JDK 8's library has few lambdas.
        if groundwork is None or self._costs[groundwork][0] > allocated * _ROUGHLY_PERCENT // 100:
            return allocated, live
        whole, still_due = self._costs[groundwork], self.use(groundwork)
        return max(allocated - whole[0] + still_due[0], 0), max(live - whole[1] + still_due[1], 0)
