"""The JVM's own objects under G1, which maps those of the class archive into the highest regions."""

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.gc.g1.regions import Regions
from studyjvm.simulator.hotspot.gc.g1.rules import rules_of
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.simulator.hotspot.gc.startup import JvmObjects, jvm_object
from studyjvm.simulator.hotspot.measurements import Footprint
from studyjvm.simulator.hotspot.objects import HeapObject, Space
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import Vm

# Measured on JDK 17, where no other collector maps archived objects.
_WITH_ARCHIVE_REGIONS = Footprint(97, 88, 3, 17, other_threads=1, old_kb=948, uncollectable_percent=90)


def _footprint(vm: Vm, on_windows: bool) -> Footprint:
    measured = vm.profile.measured
    if not vm.uses_class_archive or (on_windows and not vm.profile.archives_objects_on_windows):
        return measured.start_up
    if rules_of(vm.profile.jdk).has_archive_regions:
        return _WITH_ARCHIVE_REGIONS if vm.compressed_oops else measured.start_up
    return measured.start_up_archived or measured.start_up


class G1JvmObjects(JvmObjects):
    """The archive is split into an object for each region that it takes."""

    def __init__(self, vm: Vm, perturbation: Perturbation) -> None:
        super().__init__(vm, perturbation, _footprint(vm, perturbation.on_windows))
        self._jdk = vm.profile.jdk
        self._archived: list[HeapObject] = []

    @property
    def all(self) -> list[HeapObject]:
        return [*self._archived, *self.young_at_start]

    def map_archive(self, regions: Regions) -> None:
        size, is_set_aside = self.archive.size, rules_of(self._jdk).has_archive_regions
        if size and is_set_aside:
            # The closed part starts 1 MB below the top of the heap, and what lies below it is filled.
            parts = [size // 2, size // 2 + regions.size - MB]
        else:
            parts = [min(size - offset, regions.size) for offset in range(0, size, regions.size)]
        if len(parts) >= regions.total:
            raise UserError("flags.heap-too-small", jdk=self._jdk)
        known_to_policy = regions.known_to_policy
        self._archived = [jvm_object(min(part, regions.size)) for part in parts]
        for index, obj in enumerate(self._archived, regions.total - len(parts)):
            region = regions.take_at(Space.OLD, index)
            region.take(obj)
            if is_set_aside:
                regions.make_archive(region)
        regions.known_to_policy = known_to_policy
