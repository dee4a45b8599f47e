"""Tells a program about its JVM: system properties, arguments, options and memory pools."""

from collections import Counter
from typing import Any, cast

from studyjvm.simulator.hotspot.gc.spaces import combined
from studyjvm.simulator.hotspot.profiles import MODULES
from studyjvm.simulator.hotspot.releases import since
from studyjvm.simulator.hotspot.units import GB, KB, MB
from studyjvm.simulator.java.runtime.classes import RuntimeClass
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import NATIVES, native
from studyjvm.simulator.java.runtime.strings import JavaString, off_heap_string
from studyjvm.simulator.java.runtime.throwing import null_fault

_JDK_PREFIXES = ("java.", "os.", "user.", "sun.", "file.", "path.", "native.", "stdout.", "stderr.", "jdk.")
_CLASS_FILE_VERSION_OF_JDK_0 = 44
_SEGMENTED_CODE_CACHE = since(9)  # JEP 197
_BOOT_JARS = "resources", "rt", "sunrsasign", "jsse", "jce", "charsets", "jfr"
_BOOT_CLASS_PATH = [*(f"/jdk/lib/{name}.jar" for name in _BOOT_JARS), "/jdk/classes"]
# The JDK reads these switches, but sets none.
_UNSET = ("sun.misc.ProxyGenerator.", "jdk.proxy.", "java.security.", "java.util.", "java.net.")
_UNDEFINED = -1
_CLASSES_OF_JDK = 500
# Initial, used, committed and largest sizes outside the heap, as is usual for a small program.
_COMPILED_CODE = (2496 * KB, 400 * KB, 2496 * KB, 117 * MB)
_JVM_CODE = (2496 * KB, 1200 * KB, 2496 * KB, 5696 * KB)  # the interpreter and the stubs
_ALL_CODE = (2496 * KB, 1200 * KB, 2496 * KB, 240 * MB)
_METASPACE = (0, 2900 * KB, 4864 * KB, _UNDEFINED)
_METASPACE_BESIDE_ARCHIVE = (0, 500 * KB, 704 * KB, _UNDEFINED)
_CLASS_SPACE = (0, 348 * KB, 512 * KB, GB)


def _release_properties(jdk: int) -> dict[str, str]:
    version = str(jdk) if jdk in MODULES else f"1.{jdk}"
    return {
        "line.separator": "\n",
        "java.specification.version": version,
        "java.vm.specification.version": version,
        "java.specification.name": "Java Platform API Specification",
        "java.vm.specification.name": "Java Virtual Machine Specification",
        "java.class.version": f"{_CLASS_FILE_VERSION_OF_JDK_0 + jdk}.0",
        "sun.arch.data.model": "64",
    }


def _machine_properties(jdk: int) -> dict[str, str | None]:
    """Those of an imaginary machine: none is read from the real one."""
    version = str(jdk) if jdk in MODULES else f"1.{jdk}.0"
    return {
        **dict.fromkeys(["java.version", "java.runtime.version", "java.vm.version"], version),
        **dict.fromkeys(["java.vendor", "java.vm.vendor"], "OpenJDK"),
        **dict.fromkeys(["file.encoding", "sun.jnu.encoding"], "UTF-8"),
        **dict.fromkeys(["user.dir", "user.home"], "/home/student"),
        "java.vm.name": "OpenJDK 64-Bit Server VM",
        "java.vm.info": "mixed mode",
        "java.runtime.name": "OpenJDK Runtime Environment",
        "java.home": "/jdk",
        "java.class.path": ".",
        "java.io.tmpdir": "/tmp",
        "java.library.path": "/usr/java/packages/lib:/usr/lib64:/lib64:/lib:/usr/lib",
        "java.system.class.loader": None,
        "java.ext.dirs": None if jdk in MODULES else "/jdk/lib/ext:/usr/java/packages/lib/ext",
        "sun.boot.class.path": None if jdk in MODULES else ":".join(_BOOT_CLASS_PATH),
        "sun.cpu.endian": "little",
        "java.specification.vendor": "Oracle Corporation",
        "java.vm.specification.vendor": "Oracle Corporation",
        "sun.boot.library.path": "/jdk/lib",
        "sun.java.launcher": "SUN_STANDARD",
        "sun.management.compiler": "HotSpot 64-Bit Tiered Compilers",
        "os.name": "Linux",
        "os.version": "6.1",
        "os.arch": "amd64",
        "user.name": "student",
        "user.language": "en",
        "user.country": "US",
        "file.separator": "/",
        "path.separator": ":",
    }


@native("Vm.property")
def _property(machine: Machine, name: JavaString) -> JavaString | None:
    found = (_release_properties(machine.jdk) | dict(machine.heap.vm.properties)).get(name.text)
    if found is None and name.text.startswith(_JDK_PREFIXES) and not name.text.startswith(_UNSET):
        made_up = _machine_properties(machine.jdk)
        found = made_up.get(name.text)
        if found is not None or name.text not in made_up:  # a real machine may have more
            machine.vary("machine")
    return None if found is None else machine.literals[found]


@native("Vm.propertyAt")
def _property_at(machine: Machine, index: int) -> JavaString | None:
    jdk = machine.jdk
    names = [*_release_properties(jdk), *_machine_properties(jdk), *dict(machine.heap.vm.properties)]
    return machine.literals[names[index]] if index < len(names) else None


@native("RuntimeMXBean.argumentAt")
def _argument_at(machine: Machine, index: int) -> JavaString | None:
    """The launcher keeps its own options from the JVM."""
    vm = machine.heap.vm
    given = vm.flags[1:] if vm.has_default_collector else vm.flags
    arguments = [flag for flag in given if flag not in ("-server", "-client", "-showversion")]
    return machine.literals[arguments[index]] if index < len(arguments) else None


@native("VMOption.valueOf")
def _option(machine: Machine, name: JavaString | None) -> JavaString:
    vm, text = machine.heap.vm, (name or null_fault()).text
    values = {
        "UseCompressedOops": vm.compressed_oops,
        "UseCompressedClassPointers": vm.compressed_class_pointers,
        "ObjectAlignmentInBytes": vm.alignment,
        "MaxHeapSize": vm.sizes.max_heap,
        "UseTLAB": vm.uses_tlab,
        "DisableExplicitGC": not vm.explicit_gc,
        "PretenureSizeThreshold": vm.pretenure_bytes,
        **{f"Use{collector}GC": vm.collector == collector for collector in ("Serial", "Parallel", "G1")},
    }
    if text not in values:
        raise machine.limit("machine", name=f'getVMOption("{text}")')
    return machine.literals[str(values[text]).lower()]


def _pools_off_heap(machine: Machine) -> dict[str, tuple[int, ...]]:
    segments = {
        "CodeHeap 'non-nmethods'": _JVM_CODE,
        "CodeHeap 'profiled nmethods'": _COMPILED_CODE,
        "CodeHeap 'non-profiled nmethods'": _COMPILED_CODE,
    }
    pools = segments if machine.jdk in _SEGMENTED_CODE_CACHE else {"Code Cache": _ALL_CODE}
    class_space = (
        {"Compressed Class Space": _CLASS_SPACE} if machine.heap.vm.compressed_class_pointers else {}
    )
    metaspace = _METASPACE_BESIDE_ARCHIVE if machine.heap.vm.uses_class_archive else _METASPACE
    return {**pools, "Metaspace": metaspace, **class_space}


@native("MemoryPoolMXBean.nameAt")
def _pool_name_at(machine: Machine, index: int) -> JavaString | None:
    names = [*_pools_off_heap(machine), *dict.fromkeys(machine.heap.collector.pool_names.values())]
    return machine.literals[names[index]] if index < len(names) else None


@native("GarbageCollectorMXBean.poolNames")
def _pools_collected(machine: Machine, index: int) -> JavaString:
    collector = machine.heap.collector
    return machine.literals[",".join(collector.pool_names[space] for space in collector.beans[index].spaces)]


@native("MemoryPoolMXBean.figure")
def _pool_figure(machine: Machine, name: JavaString, index: int) -> int:
    heap = machine.heap
    spaces = [space for space, pool in heap.collector.pool_names.items() if pool == name.text]
    if not spaces:
        machine.vary("machine")
        return _pools_off_heap(machine)[name.text][index]
    machine.vary("memory")
    first, now = (
        combined(*(usage[space] for space in spaces)) for usage in (heap.usage_at_start, heap.usage())
    )
    largest = heap.collector.pool_limit(spaces[0]) or _UNDEFINED
    return (first.capacity, now.used, now.capacity, largest)[index]


@native("MBeanServer.histogram")
def _histogram(machine: Machine) -> JavaString:
    machine.vary("histogram")
    machine.heap.collector.collect()
    machine.refuel()
    counts: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    for obj in machine.heap.objects():
        name = cast(RuntimeClass, obj.klass).class_name
        counts[name] += 1
        sizes[name] += obj.size
    rows = (
        f"{rank:4}: {counts[name]:13} {size:14}  {name}"
        for rank, (name, size) in enumerate(sizes.most_common(), start=1)
    )
    head = [" num     #instances         #bytes  class name", "-" * 46]
    return off_heap_string(
        machine, "\n".join([*head, *rows, f"Total {counts.total():13} {sizes.total():14}\n"])
    )


@native("ThreadMXBean.getThreadAllocatedBytes")
def _allocated_bytes(machine: Machine, bean: Any, thread_id: int) -> int:
    """Counting starts with the first reading, so that other programs pay nothing for it."""
    machine.vary("allocated")
    threads = machine.threads
    threads.count_allocations()
    for thread in threads.alive:
        if thread.instance and machine.call(thread.instance, "getId") == thread_id:
            return thread.allocated_bytes
    return _UNDEFINED


@native("MemoryMXBean.getObjectPendingFinalizationCount")
def _pending_finalizers(machine: Machine, bean: Any) -> int:
    if machine.heap.finalizable:
        machine.vary("finalizer-race")
    return len(machine.heap.finalizable)


@native("ClassLoadingMXBean.getLoadedClassCount")
def _loaded_classes(machine: Machine, bean: Any) -> int:
    """The program's own classes come on top of a made-up number of the JDK's."""
    machine.vary("machine")
    own = {klass.cls for klass in machine.classes.values() if not klass.cls.unit.is_library}
    return _CLASSES_OF_JDK + len(own)


NATIVES["MemoryPoolMXBean.isHeap"] = lambda machine, name: name.text not in _pools_off_heap(machine)
