"""The `-XX` flags that the simulator has a rule for, with what each JDK does about them."""

from enum import Enum
from typing import NamedTuple

from studyjvm.simulator.hotspot.releases import NEVER


class Status(Enum):
    ACCEPTED = "accepted"
    EXPERIMENTAL = "accepted after -XX:+UnlockExperimentalVMOptions"
    DEPRECATED = "accepted with a warning"
    OBSOLETE = "ignored with a warning"
    UNRECOGNIZED = "refused"


class Lifecycle(NamedTuple):
    """The release in which a flag reached each stage. See `special_jvm_flags` in arguments.cpp."""

    added: int = 0
    product: int = 0  # no longer experimental
    deprecated: int = NEVER
    obsolete: int = NEVER
    expired: int = NEVER

    def status(self, jdk: int) -> Status:
        if not self.added <= jdk < self.expired:
            return Status.UNRECOGNIZED
        if jdk >= self.obsolete:
            return Status.OBSOLETE
        if jdk >= self.deprecated:
            return Status.DEPRECATED
        return Status.ACCEPTED if jdk >= self.product else Status.EXPERIMENTAL


class Support(Enum):
    FULL = "modelled, or without effect on anything that is simulated"
    LAYOUT_ONLY = "changes how a program runs, in a way that is not modelled"
    NONE = "changes object layout, in a way that is not modelled"


class Flag(NamedTuple):
    syntax: str  # "" for a switch, "=" for a number, ":" for text
    lifecycle: Lifecycle
    support: Support

    def status(self, jdk: int) -> Status:
        return self.lifecycle.status(jdk)


COLLECTORS = {
    "UseSerialGC": "Serial",
    "UseParallelGC": "Parallel",
    "UseParallelOldGC": "Parallel",
    "UseConcMarkSweepGC": "CMS",
    "UseParNewGC": "ParNew",
    "UseG1GC": "G1",
    "UseZGC": "ZGC",
    "UseShenandoahGC": "Shenandoah",
    "UseEpsilonGC": "Epsilon",
}

ALIASES = {"G1IHOP": "InitiatingHeapOccupancyPercent"}
"""The name under which the value of a renamed flag is kept."""

DIAGNOSTIC = {"PrintAssembly", "PrintInlining", "LogCompilation"}
"""These are taken only after -XX:+UnlockDiagnosticVMOptions."""

# A name ends in its `Flag.syntax`.
_NAMES = {
    Support.FULL: {
        Lifecycle(): """
            MaxHeapSize= InitialHeapSize= NewSize= MaxNewSize= NewRatio= SurvivorRatio= TargetSurvivorRatio=
            MaxTenuringThreshold= ThreadStackSize= SoftRefLRUPolicyMSPerMB=
            MarkSweepDeadRatio= MinHeapFreeRatio= MaxHeapFreeRatio= ObjectAlignmentInBytes= UseCompressedOops
            UseTLAB DisableExplicitGC UseSerialGC UseParallelGC UseG1GC UnlockExperimentalVMOptions
            UnlockDiagnosticVMOptions IgnoreUnrecognizedVMOptions

            PrintCommandLineFlags PrintFlagsFinal PrintVMOptions PrintCompilation PrintStringTableStatistics
            PrintClassHistogram HeapDumpOnOutOfMemoryError HeapDumpBeforeFullGC HeapDumpAfterFullGC
            HeapDumpPath: ErrorFile: NativeMemoryTracking: MetaspaceSize= MaxMetaspaceSize=
            CompressedClassSpaceSize= MaxDirectMemorySize= ReservedCodeCacheSize= StringTableSize=
            DoEscapeAnalysis EliminateAllocations EliminateLocks TieredCompilation TieredStopAtLevel=
            OmitStackTraceInFastThrow AlwaysPreTouch UseContainerSupport UsePerfData UseCondCardMark
            ClassUnloading RestrictContended PrintFlagsInitial PrintConcurrentLocks PrintHeapAtSIGBREAK
            UseLargePagesIndividualAllocation PerfDisableSharedMem UseCodeCacheFlushing OptimizeStringConcat
            ExitOnOutOfMemoryError OnOutOfMemoryError: UseStringDeduplication
            MaxRAMPercentage: InitialRAMPercentage: MinRAMPercentage:

            BackgroundCompilation CompileThreshold= UseCompiler UseOnStackReplacement Inline MaxInlineSize=
            FreqInlineSize= UseCountedLoopSafepoints PrintAssembly PrintInlining LogCompilation PrintCodeCache

            UseAdaptiveSizePolicy UseGCOverheadLimit ParallelGCThreads= ConcGCThreads= MaxGCPauseMillis=
            GCTimeRatio= G1HeapRegionSize= InitialSurvivorRatio=
            InitialTenuringThreshold= MinHeapDeltaBytes= ExplicitGCInvokesConcurrent
            G1ReservePercent= G1HeapWastePercent= G1MixedGCCountTarget=
        """,
        Lifecycle(product=NEVER): """
            G1NewSizePercent= G1MaxNewSizePercent= G1MixedGCLiveThresholdPercent=
            G1OldCSetRegionThresholdPercent=
        """,
        Lifecycle(obsolete=22, expired=23): "UseCounterDecay",
        Lifecycle(obsolete=23, expired=24): "ScavengeBeforeFullGC",
        Lifecycle(obsolete=24, expired=25): "OldSize=",
        Lifecycle(added=9): "G1UseAdaptiveIHOP",
        Lifecycle(added=13): "MinHeapSize=",
        Lifecycle(added=14): "ShowCodeDetailsInExceptionMessages",  # JEP 358
        Lifecycle(product=NEVER, expired=21): "G1EagerReclaimHumongousObjects",  # seen to be gone in 21
        # JEP 271 replaced these with -Xlog.
        Lifecycle(expired=9): """
            PrintGCTimeStamps PrintGCDateStamps PrintHeapAtGC PrintTenuringDistribution PrintReferenceGC
            PrintGCApplicationStoppedTime PrintGCApplicationConcurrentTime PrintGCCause PrintTLAB
            PrintAdaptiveSizePolicy PrintPromotionFailure UseGCLogFileRotation NumberOfGCLogFiles=
            GCLogFileSize= PrintStringDeduplicationStatistics PrintGCTaskTimeStamps
        """,
        Lifecycle(expired=10): "UseFastAccessorMethods",
        Lifecycle(deprecated=9): "PrintGC PrintGCDetails",
        Lifecycle(deprecated=9, obsolete=16, expired=17): "TraceClassLoading TraceClassUnloading",
        Lifecycle(deprecated=11, obsolete=12, expired=13): "PrintSafepointStatistics",
        Lifecycle(expired=8): "HandlePromotionFailure",  # which old books still use
        Lifecycle(obsolete=8, expired=17): "PermSize= MaxPermSize=",  # JEP 122
        Lifecycle(deprecated=8, expired=10): "UseParNewGC",  # JEP 173
        Lifecycle(deprecated=9, obsolete=14, expired=15): "UseConcMarkSweepGC",  # JEP 291, JEP 363
        Lifecycle(obsolete=14, expired=15): """
            CMSInitiatingOccupancyFraction= UseCMSInitiatingOccupancyOnly CMSParallelRemarkEnabled
            CMSParallelInitialMarkEnabled CMSClassUnloadingEnabled CMSMaxAbortablePrecleanTime=
            CMSScavengeBeforeRemark
        """,
        Lifecycle(deprecated=8, expired=9): "UseCMSCompactAtFullCollection CMSFullGCsBeforeCompaction=",
        Lifecycle(deprecated=14, obsolete=15, expired=16): "UseParallelOldGC",  # JEP 366
        Lifecycle(deprecated=15, obsolete=18, expired=19): "UseBiasedLocking BiasedLockingStartupDelay=",
        Lifecycle(deprecated=25, obsolete=27): "UseCompressedClassPointers",
        Lifecycle(obsolete=26, expired=27): "PretenureSizeThreshold=",  # JDK-8366155
        Lifecycle(deprecated=26, obsolete=27): "ParallelRefProcEnabled",
        Lifecycle(deprecated=27): "InitiatingHeapOccupancyPercent=",
        Lifecycle(added=27): "G1IHOP=",
        Lifecycle(added=24, product=25): "UseCompactObjectHeaders",  # JEP 450, JEP 519
        Lifecycle(added=11, product=15): "UseZGC",  # JEP 333, JEP 377
        Lifecycle(added=12, product=15): "UseShenandoahGC",  # JEP 189, JEP 379
        Lifecycle(added=11, product=NEVER): "UseEpsilonGC",  # JEP 318
        Lifecycle(added=21, deprecated=23, obsolete=24, expired=26): "ZGenerational",  # JEP 439, 474, 490
    },
    Support.LAYOUT_ONLY: {
        Lifecycle(): """
            AlwaysTenure NeverTenure TLABSize= ResizeTLAB TLABWasteTargetPercent= AutoBoxCacheMax=
            UseLargePages CrashOnOutOfMemoryError MaxJavaStackTraceDepth=
        """,
        Lifecycle(deprecated=26, obsolete=27): "MaxRAM=",
        Lifecycle(added=9): "CompactStrings",  # JEP 254
    },
    Support.NONE: {
        Lifecycle(deprecated=14, obsolete=15, expired=16): "FieldsAllocationStyle= CompactFields",
        Lifecycle(added=15, deprecated=23, obsolete=24, expired=25): "UseEmptySlotsInSupers",
        Lifecycle(added=21, product=22, deprecated=24, obsolete=26, expired=27): "LockingMode=",
    },
}

FLAGS = {
    name.rstrip("=:"): Flag(name[-1] if name[-1] in "=:" else "", lifecycle, support)
    for support, groups in _NAMES.items()
    for lifecycle, names in groups.items()
    for name in names.split()
}
