"""The JVM's own objects: those it makes before `main`, and when a program first uses some features."""

from collections.abc import Iterator

from studyjvm.simulator.hotspot.first_use import FirstUses
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.measurements import Footprint
from studyjvm.simulator.hotspot.objects import HeapObject, Label, Site
from studyjvm.simulator.hotspot.units import KB, align_down
from studyjvm.simulator.hotspot.vm import Vm

JVM_SITE = Site(0)
_WIDE_REFERENCES_PERCENT = 136
_WIDE_HEADERS_PERCENT = 110
_CHUNK = 4 * KB


JVM_KIND = Label("JVM")


def jvm_object(size: int) -> HeapObject:
    """One object that stands for many small ones of the JVM's."""
    return HeapObject(JVM_KIND, align_down(size, 8), (), JVM_SITE)


def start_up_footprint(vm: Vm, on_windows: bool, old_capacity: int) -> Footprint:
    """Objects mapped from the class data archive need its own layout, and room in the old generation."""
    profile = vm.profile
    if on_windows and not profile.archives_objects_on_windows:
        return profile.measured.start_up
    archived = profile.measured.start_up_archived
    usable = vm.uses_class_archive and (vm.compressed_oops or profile.archives_wide_references)
    if archived and usable and archived.old_kb * KB <= old_capacity:
        return archived
    return profile.measured.start_up


def _size_percent(vm: Vm) -> int:
    """How much room the JVM's objects take, compared with the default layout."""
    padding = vm.alignment - 8
    if not vm.compressed_oops:
        return _WIDE_REFERENCES_PERCENT + padding
    return (100 if vm.compressed_class_pointers else _WIDE_HEADERS_PERCENT) + padding


class JvmObjects:
    """The JVM's live objects, in the order in which a young collection reaches them."""

    def __init__(self, vm: Vm, perturbation: Perturbation, footprint: Footprint) -> None:
        self._first_uses = FirstUses(vm.profile.measured.first_use_kb)
        charset_kb, live_charset_kb = vm.charset_kb
        footprint = footprint._replace(
            allocated_kb=footprint.allocated_kb + charset_kb, live_kb=footprint.live_kb + live_charset_kb
        )
        percent = _size_percent(vm)
        self._unit = unit = KB * percent * perturbation.jvm_percent // 100**2
        self.garbage = (footprint.allocated_kb - footprint.live_kb) * unit
        self.uncollectable_percent = footprint.uncollectable_percent
        self.other_threads = footprint.other_threads
        self.outside_tlabs = footprint.outside_tlabs_kb * unit
        self.maps_archive = footprint.old_kb > 0
        self.archive = jvm_object(footprint.old_kb * unit)
        self.before_locals = jvm_object(footprint.before_locals_kb * unit)
        self.before_statics = jvm_object((footprint.before_statics_kb - footprint.before_locals_kb) * unit)
        # Halves, quarters and so on can fill whatever room a survivor space has left, as small objects do.
        self.rest: list[HeapObject] = []
        left = (footprint.live_kb - footprint.before_statics_kb) * unit
        while left > 2 * _CHUNK:
            left //= 2
            self.rest.append(jvm_object(left))
        self.rest.append(jvm_object(left))

    @property
    def young_at_start(self) -> list[HeapObject]:
        return [self.before_locals, self.before_statics, *self.rest]

    @property
    def all(self) -> list[HeapObject]:
        return [self.archive, *self.young_at_start]

    def replace_in(self, old: ContiguousSpace, size: int | None) -> None:
        """Makes one object of that size, if any is given, of all that a clean start left in `old`."""
        if size is not None:
            for obj in self.all:
                obj.space = None
            old.empty()
            self.archive = jvm_object(min(size, old.capacity))
            old.take(self.archive)

    def linking(self, feature: str) -> Iterator[tuple[HeapObject, bool]]:
        """Each object that the use of a feature allocates, and whether it stays alive."""
        allocated_kb, live_kb = self._first_uses.use(feature)
        for index in range(allocated_kb * self._unit // _CHUNK):
            yield jvm_object(_CHUNK), index < live_kb * self._unit // _CHUNK
