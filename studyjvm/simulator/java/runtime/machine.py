"""The state of one run, which is also what the collector and a per-line hook see of it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import FrameType
from typing import TYPE_CHECKING, Any

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.objects import HeapObject, Root, RootKind
from studyjvm.simulator.java.limits import LOW_STEP_LIMIT, STACK_LIMIT_BYTES, STEP_LIMIT
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import library_class, library_type
from studyjvm.simulator.java.model.members import Method
from studyjvm.simulator.java.model.overriding import implementation, methods_of
from studyjvm.simulator.java.model.types import Type
from studyjvm.simulator.java.notes import CAUSES, Aspect, Note
from studyjvm.simulator.java.program import CompiledProgram
from studyjvm.simulator.java.runtime.classes import LazyDict, RuntimeClass
from studyjvm.simulator.java.runtime.hot_code import HotCode
from studyjvm.simulator.java.runtime.identity_hashes import IdentityHashes
from studyjvm.simulator.java.runtime.jvm_threads import serve_jvm
from studyjvm.simulator.java.runtime.linking import function_for
from studyjvm.simulator.java.runtime.mark_words import MarkWords
from studyjvm.simulator.java.runtime.native_memory import NativeMemory
from studyjvm.simulator.java.runtime.objects import Mirror
from studyjvm.simulator.java.runtime.stacks import Activation, Frame, activations
from studyjvm.simulator.java.runtime.stand_ins import EstimatedSizes
from studyjvm.simulator.java.runtime.strings import JavaString, StringModel, off_heap_string
from studyjvm.simulator.java.runtime.threads import JavaThread, Threads

if TYPE_CHECKING:
    from random import Random

    from studyjvm.simulator.java.runtime.endless_loops import EndlessLoops
    from studyjvm.simulator.java.runtime.memory_gauge import MemoryGauge

_SLICE_STEPS = 10_000
_OVERDRAFT_STEPS = 1000
_FRAME_SCAN_STEPS = 10
_SKIPPING_STEPS = 400
STEPS_BEFORE_CLUSTERS = 1_000_000
_STEPS_BEFORE_SEEKING_LOOPS = 250_000
_STEPS_PER_PAUSE = 1000
# Reading the gauge is dear, but a step can touch one new page. A short run never loads the gauge.
_STEPS_UNMEASURED = 50_000
# A program that only computes never gets the simulated clock this far.
_SLEEPY_MS = 120_000
_MANY_WAITS = 10_000
# HotSpot's guard and shadow pages.
_RESERVED_STACK_BYTES = 96 * 1024
# A call from a native method back into Java is the one kind that takes C stack, so few may nest.
_CALLBACK_DEPTH = 100
_SEE_HEADERS = {"ClassLayout", "Unsafe"}


class Machine:
    """One run of a program. `fuel` is the steps left in the running thread's time slice."""

    # Generated code uses these at every step, and a slot is quicker than an entry of a large dictionary.
    __slots__ = (
        *("__dict__", "alignment", "depth", "fuel", "heap"),
        *("is_off_heap", "overdraft", "strings", "unrepeatable_calls"),
    )

    def __init__(
        self,
        program: CompiledProgram,
        heap: Heap,
        on_line: "Callable[[Machine], None] | None",
        step_limit: int = STEP_LIMIT,
    ) -> None:
        self.fuel = self._tank = _SLICE_STEPS
        self.overdraft = 0
        """The level of `fuel` at which library code, which cannot end a slice, next checks the limits."""
        self.is_off_heap = False
        self.program = program
        self.heap = heap
        self.on_line = on_line
        self.jdk = program.jdk
        self.alignment = heap.vm.alignment
        self.stack_bytes = self.depth = min(heap.vm.stack_bytes, STACK_LIMIT_BYTES) - _RESERVED_STACK_BYTES
        self.stdout: list[str] = []
        self.stderr: list[str] = []
        self.printed_chars = 0
        self.notes: dict[str, Note] = {}
        self.classes = LazyDict(self._load)
        self.functions: LazyDict[Method, Callable[..., Any]] = LazyDict(
            lambda method: function_for(self, method)
        )
        self.literals = LazyDict(self._literal)
        self.interned: dict[str | int, JavaString] = {}
        """By their text, or by their length if they are oversize."""
        self.boxes: dict[tuple[RuntimeClass, int], HeapObject] = {}
        self.hashes = IdentityHashes()
        self.string_values: dict[JavaString, Any] = {}
        self.named_mirrors: dict[str, Mirror] = {}
        self.linked: set[str] = set()
        self.unrepeatable_calls = 0
        """The calls of native methods that depend on more than their arguments, such as the clock."""
        self.standard_input: Callable[[], bytes] = bytes
        self.may_go_on: Callable[[int, int], bool] = lambda steps, pauses: True
        self.native_memory = NativeMemory()
        self.mark_words = MarkWords(self) if program.file.library_names & _SEE_HEADERS else None
        self.threads = Threads(self, serve_jvm)
        self.main_frame: FrameType | None = None
        self.has_main_ended = self.is_exiting = self.is_over = False
        self.string_class = self.library("String")
        self.strings = StringModel(self)
        self.hot_code = HotCode(self)
        self.estimated_sizes = EstimatedSizes(self)
        self._steps = self.skipped_steps = 0
        self._step_limit = step_limit
        self._check_at = min(_STEPS_UNMEASURED, step_limit)

    def _load(self, java_type: Type) -> RuntimeClass:
        element = self.classes[java_type.element] if java_type.element else None
        return RuntimeClass(java_type, element, self.heap.vm.objects, self.jdk, self._dispatch)

    def _dispatch(self, cls: JavaClass, method: Method) -> Callable[..., Any]:
        return self.functions[implementation(cls, method)]

    def _literal(self, text: str) -> JavaString:
        """Resolves a string literal at its first use, which may find an interned string (JVMS 5.1)."""
        found = self.interned.get(text)
        return found if found and found.space else off_heap_string(self, text)

    def library(self, name: str) -> RuntimeClass:
        return self.classes[library_type(name)]

    def has_loaded(self, binary_name: str) -> bool:
        """Asks without loading the class, which would parse it and the types of its fields."""
        return any(loaded.cls and loaded.cls.binary_name == binary_name for loaded in self.classes.values())

    def call_static(self, class_name: str, name: str, *arguments: object) -> Any:
        return self.functions[library_class(class_name).methods(name)[0]](self.stack_bytes, *arguments)

    def call(self, target: Any, name: str) -> Any:
        """Calls a method without parameters from native code."""
        method = next(method for method in methods_of(target.klass.cls, name) if not method.parameters)
        depth = self.depth
        result = self.functions[method](self.nested_depth, target)
        self.depth = depth
        return result

    @property
    def nested_depth(self) -> int:
        """The stack that is left for Java code which a native method calls."""
        return self.depth - self.stack_bytes // _CALLBACK_DEPTH

    @property
    def steps(self) -> int:
        return self._steps + self._tank - self.fuel

    def charge(self, steps: int, bytes_ahead: int = 0) -> None:
        """Counts steps towards the limits. The caller is about to take `bytes_ahead` of real memory."""
        self.fuel -= steps
        if self.fuel < 0:
            self.threads.check_ending(self.threads.current)
            if (done := self.steps) > self._check_at:
                self._check_limits(done, bytes_ahead)

    def skip(self, steps: int) -> None:
        """Lets the time of that many steps pass. The limits count only what the skipping itself took."""
        charged, slices_before = min(steps, _SKIPPING_STEPS), self.skipped_steps // _SLICE_STEPS
        self.fuel -= charged
        self.skipped_steps += steps - charged
        self.heap.skipped_ms += self.threads.pass_slices(self.skipped_steps // _SLICE_STEPS - slices_before)

    @cached_property
    def random(self) -> "Random":
        """Stands for the system's source of random numbers, and gives the same ones in every run."""
        from random import Random

        return Random(0)

    @cached_property
    def _gauge(self) -> "MemoryGauge":
        from studyjvm.simulator.java.runtime.memory_gauge import MemoryGauge

        return MemoryGauge()

    @cached_property
    def _endless_loops(self) -> "EndlessLoops":
        from studyjvm.simulator.java.runtime.endless_loops import EndlessLoops

        return EndlessLoops(self)

    def _check_limits(self, steps: int, bytes_ahead: int) -> None:
        is_sleepy = self.heap.now_ms - self.heap.skipped_ms > _SLEEPY_MS
        keeps_waking = is_sleepy and self.threads.times_blocked > _MANY_WAITS
        limit = min(self._step_limit, LOW_STEP_LIMIT) if keeps_waking else self._step_limit
        if steps > limit:
            raise self.limit("sleeps" if is_sleepy else "steps", limit=limit)
        if not self.may_go_on(steps, len(self.heap.all_pauses)):
            raise UserError("run.interrupted", line=self.line())
        self._check_at = min(steps + _STEPS_UNMEASURED, self._step_limit)
        self._gauge.free_young_cycles()
        if self._gauge.is_running_out(bytes_ahead):
            raise MemoryError
        if self._gauge.is_past_limit(bytes_ahead, self.heap.freed_count):
            raise self.limit("size", limit=self._gauge.limit_bytes >> 20)

    def note_work(self, frame: FrameType) -> None:
        """Ends a slice. The running method is sampled after each whole one, to know roughly which are hot."""
        if self._tank == _SLICE_STEPS:
            self.hot_code.sample(frame)
        if self._steps > STEPS_BEFORE_CLUSTERS:
            self.heap.cluster_garbage()
        effort = self._steps + _STEPS_PER_PAUSE * len(self.heap.all_pauses)
        if effort > _STEPS_BEFORE_SEEKING_LOOPS and self._endless_loops.is_in_one(frame, effort):
            raise self.limit("endless")

    def refuel(self) -> None:
        self._set_fuel(_SLICE_STEPS)

    def _set_fuel(self, steps: int) -> None:
        self._steps = self.steps
        self.fuel = self._tank = steps
        self.overdraft = 0

    def overdraw(self) -> None:
        self.overdraft = self.fuel - _OVERDRAFT_STEPS

    def limit(self, name: str, /, **values: object) -> UserError:
        return UserError(f"java.limit-{name}", line=self.line(), **values)

    def vary(self, cause: str, *also_affects: Aspect) -> None:
        """Notes something that differs from one real run to the next."""
        note = self.notes.get(cause)
        if note is None:
            affects = *CAUSES[cause], *also_affects
            self.notes[cause] = Note.of(f"java.varies-{cause}", affects, line=self.line())
        elif also_affects:
            self.notes[cause] = note.widened(also_affects)

    def can_observe_deaths(self) -> bool:
        """Returns whether the program uses reference objects or finalizers."""
        return any(klass.strength or klass.has_finalizer for klass in self.classes.values())

    @contextmanager
    def off_heap(self, is_wanted: bool = True) -> Iterator[None]:
        """Keeps what is allocated meanwhile off the simulated heap, among the JVM's own objects."""
        before, self.is_off_heap = self.is_off_heap, is_wanted or self.is_off_heap
        try:
            yield
        finally:
            self.is_off_heap = before

    @contextmanager
    def holding(self, target: HeapObject) -> Iterator[None]:
        """Keeps an object alive meanwhile, as a JNI handle does."""
        held = self.threads.current.held
        held.append(target)
        try:
            yield
        finally:
            held.pop()

    def _own_frames(self) -> Iterator[Activation]:
        # A frame in one of its own variables is a cycle, which would keep all that a pause had freed.
        stack = activations(self.main_frame if self.is_over else sys._getframe(1))
        return (activation for activation in stack if not activation.compiled.is_library)

    def line(self) -> int:
        found = next(self._own_frames(), None)
        if found is None and self.main_frame:
            found = next(activations(self.main_frame), None)
        return found.line if found else 0

    def frames(self) -> list[Frame]:
        return [activation.describe() for activation in self._own_frames()]

    def waiting_frames(self, thread: JavaThread) -> list[Frame]:
        """Those of a thread other than the running one."""
        own = (activation for activation in activations(thread.frame) if not activation.compiled.is_library)
        return [activation.describe() for activation in own]

    def _stack(self, thread: JavaThread) -> Iterator[Activation]:
        return activations(sys._getframe(1) if thread is self.threads.current else thread.frame)

    def roots(self) -> Iterator[Root]:
        """Yields the GC roots. Once the run is over, `main`'s frame is as it was at its last statement."""
        threads = self.threads
        if self.is_over:
            yield from (
                root for activation in self._own_frames() for root in activation.roots() if root.target.space
            )
        elif self.heap.is_collecting:
            # This may leave work for the JVM's own threads, so the slice ends here.
            self._set_fuel(min(self.fuel, 0))
            self.hot_code.check_collection([self._stack(thread) for thread in threads.alive])
        for thread in sorted(threads.alive, key=lambda each: each is not threads.current):
            if not self.is_over:
                for activation in self._stack(thread):
                    if self.heap.is_collecting:
                        self.fuel -= _FRAME_SCAN_STEPS
                    yield from activation.roots()
            yield from (Root(RootKind.OPERAND, "", "", operand) for operand in thread.held)
            if thread.instance:
                yield from _thread_roots(thread.instance)
        for klass in self.classes.values():
            for name, value in klass.statics.items():
                # The library's own field for the main thread only repeats that thread's roots.
                if isinstance(value, HeapObject) and not (
                    value is threads.main.instance and klass.cls.unit.is_library
                ):
                    yield Root(RootKind.STATIC, klass.name, name, value)
        yield from (
            Root(RootKind.CONSTANT, "", "", string) for string in self.literals.values() if string.space
        )


def _thread_roots(instance: HeapObject) -> Iterator[Root]:
    """Yields a thread, or its fields if it is the JVM's own: the collector does not look off the heap."""
    name = instance.slots[0].text if instance.slots[0] else ""
    if instance.space:
        yield Root(RootKind.THREAD, name, "", instance)
        return
    for index, value in enumerate(instance.slots):
        if isinstance(value, HeapObject) and value.space:
            yield Root(RootKind.THREAD, name, instance.klass.slot_name(index), value)
