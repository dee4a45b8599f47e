"""The variants that stand for an exercise. A large batch is made on every core."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import chain, islice, takewhile
from multiprocessing import get_context
from multiprocessing.pool import Pool
from random import Random
from typing import NamedTuple

from studyjvm.errors import UserError
from studyjvm.exercises.catalogue import Exercise, content_of, distinct_variants, generate, read_reference
from studyjvm.export.quiz import Draft, QuestionWriter
from studyjvm.figures.blocks import Prose
from studyjvm.questions.grading import grade
from studyjvm.questions.keys.open import OpenTask
from studyjvm.questions.model import Kind, Question
from studyjvm.questions.verdict import Verdict
from studyjvm.study.course import Selection, kinds_named
from studyjvm.text.messages import Messages

# Students who draw from one group must face one difficulty; the middle one is tried first.
_LEVELS = (2, 1, 3)
# After this many variants in a row of other kinds, the wanted kind is taken to have run out.
_MAX_MISSES = 30
# Fewer tell whether an exercise makes the kind at all, since most exercises have to be tried in vain.
_PROBES = 6
# A process takes about as long to start as this many variants take to make.
_VARIANTS_PER_PROCESS = 200
# Python's collector looks at its middle generation after this many looks at the youngest.
_YOUNG_COLLECTIONS = 30
# A worker waits until a thread of this process has read its batch. Python's usual turn is ten times as long.
_THREAD_TURN_SECONDS = 0.0005


class Order(NamedTuple):
    exercise: Exercise
    wanted: int


class Batch(NamedTuple):
    """`drafts` are by the variants' ids."""

    variants: list[Question]
    drafts: dict[str, Draft]


class Supply(NamedTuple):
    """Each exercise and level has a random generator of its own, and so is unaffected by the others."""

    messages: Messages
    jdk: int | None
    selection: Selection
    seed: int
    used: frozenset[str] = frozenset()  # the ids of variants that must not come again
    auto_marked: bool = False  # open tasks are left out
    write: QuestionWriter | None = None  # drafts each variant
    drops_solutions: bool = False  # of drafted variants, as they are slow to send between processes

    def by_level(self, exercise: Exercise) -> Iterator[Iterator[Question]]:
        """Yields, for each selected difficulty, the distinct variants of the allowed kinds."""
        kinds = kinds_named(self.selection.kinds) or set(Kind)
        for level in _LEVELS:
            if level in (self.selection.difficulties or _LEVELS):
                random = Random(f"{self.seed}:{exercise.name}:{level}")
                variants = distinct_variants(exercise, random, self.messages, level, self.jdk)
                if self.auto_marked:
                    variants = takewhile(lambda variant: not isinstance(variant.key, OpenTask), variants)
                yield unseen(of_kinds(variants, kinds, _PROBES), self._used_content(exercise))

    def _used_content(self, exercise: Exercise) -> set[Hashable]:
        """Two codes may give the same question, so used variants are known by their content."""
        codes = (read_reference(name)[1] for name in self.used if name.startswith(f"{exercise.name}:"))
        current = (code for code in codes if code and code.edition == exercise.edition)
        return {content_of(generate(exercise, code, self.messages)) for code in current}

    def has_any(self, exercise: Exercise) -> bool:
        is_narrowed = self.selection.kinds or self.auto_marked
        return not is_narrowed or any(chain.from_iterable(self.by_level(exercise)))

    def batches(self, orders: list[Order], own_work: Callable[[], None]) -> Iterator[tuple[Order, Batch]]:
        """Yields each order as it is filled, with as many variants as it wants or all that there are.

        Workers take the orders from the first on, and this process, after `own_work`, from the last, until
        they meet.
        """
        total = sum(order.wanted for order in orders)
        workers = min(os.cpu_count() or 1, len(orders), total // _VARIANTS_PER_PROCESS) - 1
        pool = process_pool(workers) if workers > 0 else None
        with pool or nullcontext(), _short_thread_turns():
            jobs = {order: pool.apply_async(self._batch, [order]) for order in orders} if pool else {}
            own_work()
            waiting = list(orders)
            while waiting:
                if done := next((order for order in waiting if jobs and jobs[order].ready()), None):
                    waiting.remove(done)
                    yield done, jobs[done].get()
                else:
                    order = waiting.pop()
                    yield order, self._batch(order)

    def _batch(self, order: Order) -> Batch:
        exercise, wanted = order
        variants = islice(unseen(chain.from_iterable(self.by_level(exercise)), set()), wanted)
        batch = Batch([], {})
        try:
            for variant in slimmed(variants, self.messages):
                if self.write:
                    batch.drafts[variant.id] = Draft.of(variant, variant.id, self.write, self.messages)
                    if self.drops_solutions:
                        variant = variant._replace(explanation=Prose())
                batch.variants.append(variant)
        except UserError as error:
            # This is a bug in the exercise, and a pool would hang on an error that it cannot unpickle.
            raise RuntimeError(f"{exercise.name}: {error.message}") from error
        return batch


@contextmanager
def _short_thread_turns() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def process_pool(processes: int) -> Pool | None:
    """Returns None where the system allows no such thing. Ctrl-C is left to this process."""
    # Except on Windows, the workers inherit this, and so ignore it even while their Python starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        # A fork could inherit a lock that the progress bar's thread holds.
        return get_context("spawn").Pool(processes, _start_worker, [gc.get_threshold()])
    except (OSError, ImportError):
        return None
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(gc_thresholds: tuple[int, int, int]) -> None:
    """A worker collects garbage as seldom as its parent, or runs would age and be traced again and again."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*gc_thresholds)


def slimmed(variants: Iterator[Question], messages: Messages) -> Iterator[Question]:
    """Yields the variants without their simulated runs, and frees those runs.

    A run is cyclic garbage, which Python frees several times faster while it is still in the CPU's cache.
    """
    for variant in variants:
        yield _without_closures(variant, messages)
        # The latest run is still held by the iterators, so it goes with the next generation.
        _, young_collections, _ = gc.get_count()
        gc.collect(1 if young_collections >= _YOUNG_COLLECTIONS else 0)


def _without_closures(variant: Question, messages: Messages) -> Question:
    """Closures cannot pass between processes, and keep the whole of a simulated run in memory."""
    key = variant.key
    if isinstance(key, OpenTask):
        key = key._replace(grade=partial(_grade_afresh, variant.id, messages))
    return variant._replace(steps=None, key=key)


def _grade_afresh(question_id: str, messages: Messages, typed: str) -> Verdict:
    exercise, code = read_reference(question_id)
    assert code
    return grade(generate(exercise, code, messages), typed)


def of_kinds(
    variants: Iterator[Question], kinds: Container[str], tries: int = _MAX_MISSES
) -> Iterator[Question]:
    while found := next((variant for variant in islice(variants, tries) if variant.kind in kinds), None):
        yield found
        tries = _MAX_MISSES


def unseen(variants: Iterator[Question], seen: set[Hashable]) -> Iterator[Question]:
    """Drops what another difficulty, or another part of the quiz, has already given."""
    for question in variants:
        if (content := content_of(question)) not in seen:
            seen.add(content)
            yield question
