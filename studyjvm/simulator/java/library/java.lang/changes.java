// Changes to the JDK's library, for `Vm.has`. Each is the release that made it.
private final class Change {
    static final int MODULES = 9; // JEP 261
    static final int COMPACT_STRINGS = 9; // JEP 254
    static final int PROPERTIES_ARE_CONCURRENT = 9; // JDK-8029891
    static final int MAPS_NON_VOLATILE_MEMORY = 14; // JEP 352
    static final int INTERNALS_ARE_CLOSED = 16; // JEP 396
    static final int HELPFUL_NULL_MESSAGES = 15; // JEP 358
    static final int VIEW_COPIES_TO_OBJECTS = 9; // JDK-6260652
    static final int COUNT_SKIPS_STAGES = 9;
    static final int COMPUTE_DETECTS_CHANGE = 9;
    static final int VIEW_IS_WRAPPED_ONCE = 17;
    static final int UTF_8_BY_DEFAULT = 18; // JEP 400
    static final int VIRTUAL_THREADS = 19; // JEP 425

    // These have not been traced: each is the first recorded release that shows it.
    static final int INDEX_MESSAGE = 11, SMALLEST_INT_IS_BUILT = 11, FUTURE_SHOWS_STATE = 11;
    static final int CONCURRENT_MAP_USES_LOAD_FACTOR = 11, COPY_ON_WRITE_USES_MONITOR = 11;
    static final int DEQUE_OF_ANY_LENGTH = 11, DEQUE_HOLDS_SIXTEEN = 17;
    static final int JOINER_GIVES_LITERAL = 11, JOINER_BUILDS_AGAIN = 17;
    static final int NULL_NUMBER_MESSAGE = 17, DIRECT_MEMORY_MESSAGE = 17, SLICE_STAYS_SIZED = 17;
    static final int EXACT_HASH_CAPACITY = 21, EXECUTOR_USES_CLEANER = 21, COPIES_INDEX_MESSAGE = 21;
    static final int FUTURE_SUPPRESSES = 11, CANCELLATION_IS_WRAPPED = 25, FUTURE_HIDES_MESSAGE = 25;
    static final int SMALL_READ_BUFFERS = 21, TREE_COMPUTE_DETECTS_CHANGE = 17, QUEUE_CASTS_FIRST_ELEMENT = 11;
    static final int MAIN_THREAD_IS_THIRD = 25, QUEUE_USES_MONITOR_AGAIN = 25, THREAD_LOCALS_ARE_PRIVATE = 25;
    static final int VIEW_HAS_OWN_ITERATOR = 11, CONCURRENT_MAP_SIZES_FOR_BOTH = 25, SUM_SUBTRACTS_ERROR = 11;
    static final int DUPLICATE_NAMES_KEY = 11, POOL_NAMES_NULL_ARGUMENT = 25, CLEANER_SAYS_NOT_DIRECT = 25;
}
