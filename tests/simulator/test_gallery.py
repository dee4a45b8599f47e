"""Each experiment of the gallery shows what its wording says to watch for, as a real JDK confirms."""

import pytest

from studyjvm.simulator.experiments import built_in_experiment, gallery_names
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.verify.predictions import prediction, verify_program
from tests.jdks import real_jdk

COPIED, FREED = "copied:below-threshold", "freed:unreachable"
# What befalls the objects made for each variable, and what is printed.
PROMISES = {
    "Cycle": ({"a": [FREED], "b": [FREED]}, ""),
    "EdenFills": ({"keep": [COPIED], "temp": [FREED, FREED]}, ""),
    "Ageing": ({"keep": [COPIED, COPIED, "promoted:max-threshold"]}, ""),
    "DynamicAge": ({name: [COPIED, "promoted:dynamic-threshold"] for name in "ab"}, ""),
    "Overflow": ({name: ["promoted:overflow"] for name in "abc"}, ""),
    "Pretenure": ({"large": ["allocated:pretenured", FREED]}, ""),
    "Strengths": ({}, "soft held: true\nweak held: false\nsoft held: false\nweak held: false\n"),
    "Resurrection": ({}, "true\nfalse\n"),
    "StringPool": ({}, "true\nfalse\ntrue\ntrue\nfalse\n"),
    "Leak": ({}, ""),
    "Regions": ({"keep": [COPIED]}, ""),
    "Humongous": (
        {"large": ["allocated:humongous"], "huge": ["allocated:humongous", "freed:eager-reclaim"]},
        "",
    ),
}


@pytest.mark.parametrize("name", gallery_names())
def test_an_experiment_keeps_its_promise(name, messages):
    assert messages.has(f"gallery.{name}")
    assert messages.has(f"gallery.{name}-watch")
    fates, output = PROMISES[name]
    run = built_in_experiment(name).simulation().run()
    moves = [move for event in run.heap.history.events for move in getattr(event, "moves", [event])]
    assert {each: [move.reason for move in moves if move.site.name == each] for each in fates} == fates
    assert run.outcome.stdout == output
    assert run.outcome.error == ("OutOfMemoryError" if name == "Leak" else None)


@pytest.mark.parametrize("name", ["Regions", "Humongous"])
def test_a_g1_experiment_has_room_for_the_copy_buffers_of_many_threads(name):
    simulation = built_in_experiment(name).simulation()
    crowded = simulation.starting(Perturbation(other_copiers=7, jvm_copied_first=True))
    assert prediction(crowded.run()).pauses == prediction(simulation.run()).pauses


@pytest.mark.jdk
@pytest.mark.parametrize("name", [*gallery_names(), "FirstLook"])
def test_a_real_jdk_agrees(name):
    experiment = built_in_experiment(name)
    comparison = verify_program(real_jdk(experiment.jdk), experiment.source, experiment.flags)
    assert [check for check in comparison.checks if check.differs] == []
