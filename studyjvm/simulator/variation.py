"""Finds the results of a run that turn on the JVM's own objects, by comparing it with perturbed runs."""

from collections.abc import Callable, Iterable, Iterator

from studyjvm.errors import Message
from studyjvm.simulator.hotspot.gc.events import NEW_POLICY, OVERFULL, Pause, Reason
from studyjvm.simulator.hotspot.gc.g1.records import PauseDetails
from studyjvm.simulator.hotspot.vm import Compiling
from studyjvm.simulator.java.notes import Aspect, Note
from studyjvm.simulator.places import place_of
from studyjvm.simulator.run import Hooks, JvmState, Run

_REPEATED_UP_TO_STEPS = 60_000
_REPEATED_UP_TO_WORK = 300_000
_SEARCHED_FOR_RACES_UP_TO_STEPS = 5_000_000
# Starting a thread and switching to it count as many steps, yet run little code that a JVM could compile.
_STEPS_PER_THREAD = 3000
_THREADS_BEFORE_COMPILING = 128
_NAMES_TOLD = 5
# Smaller objects fill a region to the brim in any order.
_BULKY_PER_REGION = 32
_RACE = "java.varies-threads"
_OBSERVED: dict[Aspect, Callable[[Run], object]] = {
    Aspect.ERROR: lambda run: run.outcome.error,
    Aspect.OUTPUT: lambda run: run.outcome.stdout,
    Aspect.COUNTS: lambda run: (run.heap.young_count, run.heap.full_count),
}


def timing_notes(run: Run) -> Iterator[Note]:
    """From which pause on threads or measured times decide a real run, if they ever do."""
    until = run.heap.certain_until
    # The reruns tell what an overfull heap changes, but they cannot imitate a race or a clock.
    if until and until.reason != OVERFULL:
        reason = Message(f"{run.heap.collector.wording_page}.until-{until.reason}")
        # Spaces of other sizes also change how much fits, which no rerun can show.
        affects = list(Aspect) if until.reason == NEW_POLICY else [Aspect.COUNTS, Aspect.FATE]
        yield Note.of("run.noise-until", affects, pause=until.pause, reason=reason)


def variation_notes(run: Run, reruns: Iterable[Run]) -> Iterator[Note]:
    """`reruns` should be lazy, since a long run is judged without them."""
    yield from timing_notes(run)
    if run.outcome.error is None and (number := _pause_that_left_no_region(run)):
        yield Note.of("g1.noise-no-region", list(Aspect), pause=number)
    if not is_long(run):
        yield from _differences(run, list(reruns))
    elif run.heap.history.total:
        # In a heap that fills up, a few kilobytes decide how far the program gets.
        affects = list(Aspect) if run.is_uncertain else [Aspect.COUNTS, Aspect.FATE]
        may_lose_allocations = run.heap.vm.compiling is not Compiling.NEVER
        yield Note.of("run.noise-long-compiled" if may_lose_allocations else "run.noise-long", affects)
    elif run.heap.tlabs.could_fill_eden or run.heap.collector.is_close_to_pause():
        yield Note.of("run.noise-counts", [Aspect.COUNTS])


def race_notes(run: Run, rerun: Callable[[Hooks], Run]) -> Iterator[Note]:
    """Finds a race that a thread won by going on until it blocked, and so without meeting its rival.

    In the second run, a thread that is started or woken goes first instead. A run that is too long
    for that is taken to have a race.
    """
    if not run.heap.tlabs.threads_started or any(note.key == _RACE for note in run.outcome.notes):
        return
    if run.outcome.steps > _SEARCHED_FOR_RACES_UP_TO_STEPS:
        yield Note.of(_RACE, list(Aspect), line=run.line_of_first_thread())
        return
    lines: list[int] = []

    def give_way(state: JvmState) -> None:
        if state.give_way_to_newcomer():
            lines.append(state.line())

    other = rerun(Hooks(before_statement=give_way))
    observers = _OBSERVED[Aspect.OUTPUT], _OBSERVED[Aspect.ERROR], _fates
    if lines and any(observe(other) != observe(run) for observe in observers):
        yield Note.of(_RACE, list(Aspect), line=lines[0])


def is_long(run: Run) -> bool:
    """Whether a run takes too long to be repeated unasked."""
    thread_steps = min(run.heap.tlabs.threads_started, _THREADS_BEFORE_COMPILING) * _STEPS_PER_THREAD
    return run.outcome.steps - thread_steps > _REPEATED_UP_TO_STEPS or run.heap.work > _REPEATED_UP_TO_WORK


def _pause_that_left_no_region(run: Run) -> int | None:
    """After such a pause even the JVM's own small needs, such as resolving a class, end in an error."""
    for pause in run.heap.all_pauses:
        details = pause.details
        if pause.is_full and isinstance(details, PauseDetails) and not details.after.has_room:
            return pause.number
    return None


def _differences(run: Run, reruns: list[Run]) -> Iterator[Note]:
    for aspect, observe in _OBSERVED.items():
        if any(observe(other) != observe(run) for other in reruns):
            yield Note.of(f"run.noise-{aspect}", [aspect])
    if _has_order_to_pack(run) or any(_young_regions(other) != _young_regions(run) for other in reruns):
        yield Note.of("g1.noise-regions", [Aspect.FATE])
    if moved := sorted({name for other in reruns for name, _ in _fates(other) ^ _fates(run)}):
        names = ", ".join(f"`{each}`" for each in moved[:_NAMES_TOLD])
        yield Note.of("run.noise-places", [Aspect.FATE], names=names)
    elif numbers := [number for other in reruns for number in _other_thresholds(run, other)]:
        yield Note.of("run.noise-threshold", [Aspect.FATE], pause=min(numbers))


def _other_thresholds(run: Run, other: Run) -> Iterator[int]:
    """The numbers of the certain pauses that set another tenuring threshold in `other`."""
    for ours, theirs in zip(_certain_pauses(run), other.heap.all_pauses, strict=False):
        if (ours.kind, ours.line) != (theirs.kind, theirs.line):
            return
        if ours.next_threshold != theirs.next_threshold:
            yield ours.number


def _certain_pauses(run: Run) -> list[Pause]:
    until = run.heap.certain_until
    return run.heap.all_pauses[: until.pause if until else None]


def _young_regions(run: Run) -> list[tuple[int, int]]:
    """The survivor regions that each certain young pause of G1's left, and the old ones that it added."""
    found = []
    for pause in _certain_pauses(run):
        if isinstance(pause.details, PauseDetails) and not (pause.is_full or pause.failure):
            before, after = pause.details.before.counts, pause.details.after.counts
            found.append((after["survivor"], after["old"] - before["old"]))
    return found


def _has_order_to_pack(run: Run) -> bool:
    """Whether bulky objects of several sizes overflowed G1's survivor regions in a certain pause.

    The order of copying then decides how well they pack, and there are too many orders to try.
    """
    certain = len(_certain_pauses(run))
    for pause in run.heap.history.pauses:
        if pause.number <= certain and isinstance(pause.details, PauseDetails) and not pause.failure:
            least = pause.details.after.region_size // _BULKY_PER_REGION
            bulky = [move for move in pause.moves if move.site.line and move.size >= least * move.objects]
            young = [move for move in bulky if move.reason in (Reason.BELOW_THRESHOLD, Reason.OVERFLOW)]
            sizes = {move.size // move.objects for move in young}
            if len(sizes) > 1 and any(move.reason is Reason.OVERFLOW for move in young):
                return True
    return False


def _fates(run: Run) -> set[tuple[str, object]]:
    """What befell the objects of each name, and where each variable's object ends up."""
    moves = [move for each in run.heap.history.pauses for move in each.moves if move.site.name]
    return {
        *((move.site.name, move.reason.action) for move in moves),
        *((root.name, place_of(root.target)) for root in run.variables()),
    }
