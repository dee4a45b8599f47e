"""G1's rules that differ between JDK releases."""

from functools import cache
from typing import NamedTuple

from studyjvm.simulator.hotspot.objects import Space
from studyjvm.simulator.hotspot.releases import before, seen_before, seen_since, since


class G1Rules(NamedTuple):
    # Sizing.
    sizes_regions_by_maximum: bool  # and rounds up; earlier, by the mean of -Xms and -Xmx, rounded down
    copy_safety_factor: float  # the room that expected survivors are given, as a multiple of their size
    expects_extra_region: bool  # survivors are predicted for one region more than eden has
    first_copy_cost_share: float  # of the cost that is assumed before any pause has been timed
    limits_eden_by_reserve: bool  # even if the young size is fixed
    limits_survivors_by_room: bool
    resizes_by_regions: bool  # rather than by the bytes in use
    resizes_at_remark: bool
    grows_by_whole_object: bool  # for a humongous one, though its run may start among committed regions
    grows_only_if_whole_run_is_left: bool  # uncommitted, however little of the run needs it
    resizes_for_request: bool  # a full collection counts the humongous object that is waiting as used
    # Allocation.
    keeps_spare_eden_region: bool
    pads_humongous: bool  # the rest of the last region counts as used
    has_archive_regions: bool
    collects_preventively: bool
    # Marking.
    undoes_needless_cycle: bool
    undo_counts_request: bool  # the humongous object that is waiting, in judging a cycle needless
    frees_at_remark: bool  # rather than at cleanup
    checks_occupancy_after_full: bool
    prunes_candidates: bool  # once, and keeps some for a mixed pause however little garbage they hold
    # Full collections.
    compacts_in_parallel: bool
    skips_dense_regions: bool
    drops_remembered_sets: bool  # which only the next marking cycle rebuilds
    moves_humongous: bool  # as a last resort
    has_compaction_cause: bool
    # Management beans.
    has_concurrent_bean: bool
    pool_order: tuple[Space, ...]


@cache
def rules_of(jdk: int) -> G1Rules:
    return G1Rules(
        sizes_regions_by_maximum=jdk in since(15),  # JDK-8241670
        copy_safety_factor=2.2 if jdk in seen_since(11) else 1,
        expects_extra_region=jdk in seen_since(17, until=25),
        first_copy_cost_share=0.5 if jdk in seen_since(25) else 1,
        limits_eden_by_reserve=jdk in seen_since(21),
        limits_survivors_by_room=jdk in seen_since(17),
        resizes_by_regions=jdk in seen_since(11),
        resizes_at_remark=jdk in since(12),  # JEP 346
        grows_by_whole_object=jdk in seen_before(17),
        grows_only_if_whole_run_is_left=jdk in seen_since(17, until=25),
        resizes_for_request=jdk in seen_since(25),
        keeps_spare_eden_region=jdk in seen_since(11),
        pads_humongous=jdk in seen_since(11),
        has_archive_regions=jdk in since(12) and jdk in seen_before(21),  # JEP 341
        collects_preventively=jdk in since(17) and jdk in seen_before(21),
        undoes_needless_cycle=jdk in seen_since(17),
        undo_counts_request=jdk in seen_since(26),
        frees_at_remark=jdk in seen_since(11),
        checks_occupancy_after_full=jdk in seen_since(11),
        prunes_candidates=jdk in seen_since(17),
        compacts_in_parallel=jdk not in before(10),  # JEP 307
        skips_dense_regions=jdk in seen_since(17),
        drops_remembered_sets=jdk in seen_since(11),
        moves_humongous=jdk in seen_since(21),
        has_compaction_cause=jdk in seen_since(17),
        has_concurrent_bean=jdk in seen_since(21),
        pool_order=(Space.EDEN, Space.OLD, Space.HUMONGOUS, Space.SURVIVOR)
        if jdk in seen_since(11)
        else (Space.EDEN, Space.SURVIVOR, Space.OLD, Space.HUMONGOUS),
    )
