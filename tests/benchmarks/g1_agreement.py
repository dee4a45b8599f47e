"""Scores random programs under G1 against real JDKs, up to the pause where timing takes over.

STUDYJVM_JDKS=.jdks python -m tests.benchmarks.g1_agreement FIRST_SEED COUNT_PER_JDK
"""

import sys
from collections import Counter
from random import Random

from studyjvm.simulator.hotspot.profiles import JDKS
from studyjvm.simulator.simulation import Simulation
from studyjvm.verify.comparison import compare_run
from studyjvm.verify.heap_probe import observe_unprobed
from studyjvm.verify.predictions import prediction
from studyjvm.verify.programs import compiled
from tests.hotspot.g1_programs import random_case
from tests.jdks import real_jdk

AGREES, NOTED, SILENT = "agrees", "differs, with a note or as a perturbed run does", "differs"


def _certain_part(run):
    predicted = prediction(run)
    return predicted.pauses[: predicted.certain_pauses], predicted.error


def verdicts(jdk, seeds):
    """Each seed with its verdict, and the checks that failed."""
    cases = [random_case(Random(seed)) for seed in seeds]
    with compiled(real_jdk(jdk), [source for source, _ in cases]) as programs:
        for seed, (source, flags), program in zip(seeds, cases, programs, strict=True):
            simulation = Simulation.of(source, jdk, flags, is_generated=True)
            run = simulation.run()
            checks = compare_run(prediction(run), observe_unprobed(program, flags))
            if not (failed := [each for each in checks if each.differs]):
                yield seed, AGREES, failed
                continue
            is_stable = simulation.is_stable(
                _certain_part, _certain_part(run), run.nearby_starts(), allow_uncertain=True
            )
            is_noted = not is_stable or "g1.noise-regions" in [note.key for note in simulation.notes(run)]
            yield seed, NOTED if is_noted else SILENT, failed


def main(first, count):
    totals = Counter()
    for index, jdk in enumerate(JDKS):
        start = first + index * count
        for seed, verdict, failed in verdicts(jdk, range(start, start + count)):
            totals[verdict] += 1
            for each in failed[:1]:
                print(f"{seed} on {jdk} {verdict}: {each.what}: ours {each.predicted}, real {each.real}")
    print(dict(totals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
