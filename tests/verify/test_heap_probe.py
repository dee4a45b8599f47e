"""The probe keeps some objects of its own alive, which must not count against a prediction."""

import pytest

from studyjvm.simulator.hotspot.gc.events import PauseKind
from studyjvm.simulator.hotspot.gc.log import LoggedPause
from studyjvm.verify import heap_probe
from studyjvm.verify.heap_probe import Observation


def one_pause(kind, old_regions, statics):
    is_full = kind is PauseKind.FULL
    pauses = [LoggedPause(kind, "any", {"old": old_regions})]
    return Observation("", None, int(not is_full), int(is_full), {}, statics, 0, pauses)


@pytest.mark.parametrize(
    ("kind", "old_with_probe", "is_probe_believed"),
    [(PauseKind.YOUNG, 2, True), (PauseKind.YOUNG, 3, False), (PauseKind.FULL, 3, True)],
)
def test_a_probe_that_made_a_young_pause_promote_more_is_ignored(
    kind, old_with_probe, is_probe_believed, monkeypatch
):
    plain, probed = one_pause(kind, 2, {}), one_pause(kind, old_with_probe, {"keep": None})
    monkeypatch.setattr(heap_probe, "_collector", lambda *_: "g1")
    monkeypatch.setattr(heap_probe, "_probed", lambda *_: (probed, probed))
    monkeypatch.setattr(heap_probe, "observe_unprobed", lambda *_: plain)
    assert heap_probe.observe(None, []) == (probed if is_probe_believed else plain)
