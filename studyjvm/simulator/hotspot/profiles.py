"""HotSpot's rules that differ between JDK releases, each with the release that changed it."""

from studyjvm.simulator.hotspot.layout import Packing
from studyjvm.simulator.hotspot.measurements import MEASUREMENTS, UNCONFIRMED, Measurements, require_supported
from studyjvm.simulator.hotspot.releases import before, seen_before, seen_since, since, value_at
from studyjvm.simulator.hotspot.units import MB

UNIFIED_LOGGING = since(9)  # JEP 158, and JEP 271 for the collectors
MODULES = since(9)  # JEP 261
FLAG_CONSTRAINTS = since(9)  # JEP 245


class Profile:
    """The rules as one release has them, and the figures measured on it."""

    def __init__(self, jdk: int, measured: Measurements) -> None:
        self.jdk = jdk
        self.measured = measured
        self.default_collector = value_at(jdk, {8: "Parallel", 9: "G1"})  # JEP 248

        # Object layout.
        self.class_pointers_need_compressed_oops = jdk in before(15)  # JDK-8241825
        self.packing = value_at(jdk, {8: Packing.APPEND, 15: Packing.FILL_HOLES, 25: Packing.JOIN_REFERENCES})
        self.array_base_aligned_to_word = jdk in before(23)  # JDK-8139457
        self.compact_headers_by_default = jdk in since(27)  # JEP 534
        self.keeps_unused_outer = jdk in before(18)  # javac's this$0 field; JDK-8271623

        # Mark word.
        self.hash_shift = value_at(jdk, {8: 8, 24: 11})  # JEP 450
        self.lock_displaces_mark = jdk in before(23)  # JDK-8319251
        self.has_biased_locking = jdk in before(18)  # JDK-8256425
        self.biased_locking_by_default = jdk in before(15)  # JEP 374
        self.biased_locking_delay_ms = value_at(jdk, {8: 4000, 10: 0})  # JDK-8180421

        # Limits on flags, and sizing.
        self.checks_flag_constraints = jdk in FLAG_CONSTRAINTS
        self.largest_tenuring_flag = 16 if jdk in FLAG_CONSTRAINTS else 15
        self.smallest_heap = 2 * MB if jdk in seen_since(11) else MB
        # How InitialHeapSize is held to the minimum that -Xms or MinHeapSize gave.
        self.rounds_before_checking_minimum = jdk in seen_before(21)
        self.trusts_rounded_initial_heap = jdk in seen_before(11)
        self.starts_with_least_heap = jdk in since(26)  # JDK-8371986
        self.serial_can_scavenge_before_full = jdk in seen_since(11)  # -XX:+ScavengeBeforeFullGC
        self.zero_stack_is_default = jdk in seen_since(17)  # -Xss0
        self.reads_hexadecimal_flags = jdk in seen_since(11)
        self.decimals_need_a_point = jdk in seen_before(11)
        # What compressed oops leave room for: JDK-8275056 raised it, and 25 was seen to lower it again.
        self.largest_g1_region = value_at(jdk, {8: 32 * MB, 18: 512 * MB, 25: 32 * MB})
        # The generations add up to -Xms, and NewSize wins in a heap of fixed size.
        self.fills_initial_heap = jdk in seen_since(11)
        # The young generation shrinks to leave room for the default OldSize.
        self.reserves_old_size = jdk in seen_before(25)

        # Allocation buffers. An instance that misses the buffer and opens none comes straight from eden.
        self.instances_open_tlabs = jdk in seen_since(11)
        self.sleeping_allocates = jdk in seen_since(25)  # an event for the flight recorder

        # The GC log.
        self.has_unified_logging = jdk in UNIFIED_LOGGING
        self.logs_each_young_space = jdk in seen_since(17)

        # String deduplication, which JEP 192 gave to G1 alone.
        self.every_collector_deduplicates = jdk in since(18)

        # The JVM's own objects.
        self.has_class_archive = jdk in since(12)  # JEP 341
        self.archives_wide_references = jdk in seen_since(25)
        self.archives_objects_on_windows = jdk in since(24)  # JDK-8338011
        self.output_encoding_properties = (
            *value_at(jdk, {8: ["file.encoding"], 18: [], 19: ["stdout.encoding", "stderr.encoding"]}),
            "sun.stdout.encoding",
            "sun.stderr.encoding",
        )  # JEP 400, then JDK-8283620


PROFILES = {
    jdk: Profile(jdk, MEASUREMENTS.get(jdk) or MEASUREMENTS[UNCONFIRMED[jdk]])
    for jdk in sorted({*MEASUREMENTS, *UNCONFIRMED})
}
JDKS = tuple(sorted(MEASUREMENTS))
"""The releases that real JDKs confirm."""


def profile_of(jdk: int) -> Profile:
    return PROFILES.get(jdk) or PROFILES[require_supported(jdk)]
