"""How a run starts, and the ways in which one real run differs from the next."""

from typing import NamedTuple

from studyjvm.simulator.hotspot.units import KB


class Perturbation(NamedTuple):
    """How a run departs from a plain `java` on Linux: on purpose in the first two fields, else by chance."""

    clean_start: bool = False
    """As if `System.gc()` had run just before `main`."""
    on_windows: bool = False
    """Starts as the JDK does there. Only `verify` sets it, so that keys are the same on every platform."""
    jvm_percent: int = 100
    """Scales what the JVM allocates for itself."""
    old_at_start: int | None = None
    """Replaces what a clean start leaves in the old generation."""
    extra_tlabs: int = 0
    """Other threads take this many more buffers from eden, at start-up and after each collection."""
    roots_reversed: bool = False
    references_reversed: bool = False
    """The order in which references are queued and objects finalized."""
    jvm_copied_first: bool = False
    stray_survivors: bool = False
    """Loading a class left a few bytes in the survivor space, so the young generation cannot resize."""
    textbook: bool = False
    """No allocation buffers, and no dead space left by a full collection."""
    copy_buffer_waste: int = 48 * KB
    """What the threads of a Parallel young collection leave unused in the survivor space."""
    earlier_promotion: int = 0
    """A promotion that the guarantee has already seen, on a JDK where full collections count as one."""
    gc_threads: int = 0
    """Replaces the ParallelGCThreads that is assumed where no flag gives it."""
    slow_pauses: bool = False
    """Pauses take long and marking is quick, so G1 keeps eden small and grows the heap eagerly."""
    other_compactors: int = 0
    """This many more threads leave a partly filled region each in a full collection of G1's."""
    other_copiers: int = 0
    """This many more threads take a copy buffer each in a young pause of G1's, and upset its order."""
    copies_reversed: bool = False
    """G1 copies what each set of roots reaches in the opposite order, as its queue may."""


PLAIN = Perturbation()
CLEAN_START = Perturbation(clean_start=True)

# Each entry pushes several quantities the same way at once, which takes fewer runs than one at a time.
PERTURBATIONS = (
    Perturbation(
        clean_start=True, old_at_start=0, textbook=True, roots_reversed=True, earlier_promotion=117 * KB
    ),
    Perturbation(
        jvm_percent=115,
        extra_tlabs=2,
        roots_reversed=True,
        jvm_copied_first=True,
        stray_survivors=True,
        copy_buffer_waste=256 * KB,
        gc_threads=2,
    ),
    Perturbation(
        clean_start=True,
        old_at_start=1700 * KB,
        extra_tlabs=2,
        earlier_promotion=1000 * KB,
        other_compactors=2,
    ),
    Perturbation(jvm_percent=85, extra_tlabs=-2, references_reversed=True, copy_buffer_waste=0, gc_threads=4),
    CLEAN_START,
)


def noise_around(base: Perturbation) -> tuple[Perturbation, ...]:
    """What may differ, under any collector, between two machines that run the same command."""
    return (
        base._replace(jvm_percent=105, extra_tlabs=1, roots_reversed=True, stray_survivors=True),
        base._replace(jvm_percent=95, extra_tlabs=-1, references_reversed=True),
    )
