"""Counts of what the bot has done, in Prometheus's text format."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

_BOUNDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 3.0)  # seconds


class Metrics:
    def __init__(self) -> None:
        self._outcomes = Counter(dict.fromkeys(("done", "refused", "failed", "expired"), 0))
        self._buckets = [0] * (len(_BOUNDS) + 1)
        self._seconds = 0.0

    def count(self, outcome: str, seconds: float) -> None:
        self._outcomes[outcome] += 1
        self._buckets[bisect_left(_BOUNDS, seconds)] += 1
        self._seconds += seconds

    def text(self, gauges: Mapping[str, float]) -> str:
        lines = ["# TYPE turnwright_interactions_total counter"]
        lines += [f'turnwright_interactions_total{{outcome="{name}"}} {n}' for name, n in self._outcomes.items()]
        lines.append("# TYPE turnwright_answer_seconds histogram")
        for bound, count in zip((*_BOUNDS, "+Inf"), accumulate(self._buckets), strict=True):
            lines.append(f'turnwright_answer_seconds_bucket{{le="{bound}"}} {count}')
        lines.append(f"turnwright_answer_seconds_sum {self._seconds}")
        lines.append(f"turnwright_answer_seconds_count {sum(self._buckets)}")
        for name, value in gauges.items():
            lines += [f"# TYPE turnwright_{name} gauge", f"turnwright_{name} {value}"]
        return "\n".join([*lines, ""])
