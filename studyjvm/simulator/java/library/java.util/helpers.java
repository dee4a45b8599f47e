// Arrays, Collections and Objects.

final class Objects {
    private Objects() { }
    static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    static boolean deepEquals(Object a, Object b) {
        if (a instanceof Object[] first && b instanceof Object[] second) return a == b || Arrays.deepEquals(first, second);
        boolean areArrays = a != null && b != null && a.getClass().isArray() && a.getClass() == b.getClass();
        // Their text tells NaN and the two zeros apart as `equals` does.
        return areArrays ? Arrays.listed(a).equals(Arrays.listed(b)) : equals(a, b);
    }
    static int hash(Object... values) { return Arrays.hashCode(values); }
    static String toString(Object value) { return String.describe(value); }
    static String toString(Object value, String otherwise) {
        return value == null ? otherwise : value.toString();
    }
    // The message of the JDK's IndexOutOfBoundsException differs by class and release.
    private static void checkRange(int start, int count, int length) {
        if (start < 0 || count < 0 || count > length - start) {
            Vm.refuse("IndexOutOfBoundsException: " + start + " + " + count + " > " + length);
        }
    }
    static boolean isNull(Object value) { return value == null; }
    static boolean nonNull(Object value) { return value != null; }
    static <T> T requireNonNull(T value) { return requireNonNull(value, null); }
    static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }
    @Since(9) static <T> T requireNonNullElse(T value, T otherwise) {
        return value != null ? value : requireNonNull(otherwise, "defaultObj");
    }
}

final class Arrays {
    private Arrays() { }
    @Sized private static class ArrayView<T> extends AbstractList<T> implements RandomAccess, Serializable {
        final T[] elements;
        ArrayView(T[] elements) { this.elements = Objects.requireNonNull(elements); }
        int size() { return elements.length; }
        T get(int index) { return elements[index]; }
        T set(int index, T element) {
            T old = elements[index];
            elements[index] = element;
            return old;
        }
        String jdkClass() { return "java.util.Arrays$ArrayList"; }
        Object[] toArray() { return Vm.has(Change.VIEW_COPIES_TO_OBJECTS) ? super.toArray() : elements.clone(); }
        Iterator<T> iterator() {
            if (!Vm.has(Change.VIEW_HAS_OWN_ITERATOR)) return super.iterator();
            return new Iterator<T>() {
                int cursor;
                boolean hasNext() { return cursor < elements.length; }
                T next() {
                    if (cursor >= elements.length) throw new NoSuchElementException();
                    return elements[cursor++];
                }
                String jdkClass() { return "java.util.Arrays$ArrayItr"; }
            };
        }
    }
    static <T> List<T> asList(T... elements) { return new ArrayView<>(elements); }
    // A collection may hand out an array of a narrower type, which would refuse other elements.
    private static Object[] asObjects(Object[] array) {
        return array.getClass() == Object[].class ? array : asList(array).toArray(new Object[array.length]);
    }
    static <T> Stream<T> stream(T[] elements) { return asList(elements).stream(); }
    static IntStream stream(int[] values) { return IntStream.of(values); }
    static LongStream stream(long[] values) { return IntStream.range(0, values.length).boxed().mapToLong(at -> values[at]); }
    static DoubleStream stream(double[] values) {
        return IntStream.range(0, values.length).boxed().mapToDouble(at -> values[at]);
    }
    static native String toString(Object[] array);
    static native String toString(boolean[] array);
    static native String toString(byte[] array);
    static native String toString(char[] array);
    static native String toString(short[] array);
    static native String toString(int[] array);
    static native String toString(long[] array);
    static native String toString(float[] array);
    static native String toString(double[] array);
    static String deepToString(Object[] array) {
        return array == null ? "null" : deepToString(array, new ArrayList<>());
    }
    private static String deepToString(Object[] array, List<Object> around) {
        if (around.contains(array)) return "[...]";
        around.add(array);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object each : array) {
            boolean isArray = each != null && each.getClass().isArray();
            text.add(each instanceof Object[] inner ? deepToString(inner, around) : isArray
                    ? listed(each) : String.describe(each));
        }
        around.remove(around.size() - 1);
        return text.toString();
    }
    private static native String listed(Object array);
    static native void fill(Object[] array, Object value);
    static native void fill(boolean[] array, boolean value);
    static native void fill(byte[] array, byte value);
    static native void fill(char[] array, char value);
    static native void fill(int[] array, int value);
    static native void fill(long[] array, long value);
    static native void fill(double[] array, double value);
    static <T> T[] copyOf(T[] array, int length) { return Vm.resized(array, length); }
    static byte[] copyOf(byte[] array, int length) { return Vm.resized(array, length); }
    static char[] copyOf(char[] array, int length) { return Vm.resized(array, length); }
    static int[] copyOf(int[] array, int length) { return Vm.resized(array, length); }
    static long[] copyOf(long[] array, int length) { return Vm.resized(array, length); }
    static double[] copyOf(double[] array, int length) { return Vm.resized(array, length); }
    static <T> T[] copyOfRange(T[] array, int start, int end) { return range(array, start, end); }
    static byte[] copyOfRange(byte[] array, int start, int end) { return range(array, start, end); }
    static char[] copyOfRange(char[] array, int start, int end) { return range(array, start, end); }
    static int[] copyOfRange(int[] array, int start, int end) { return range(array, start, end); }
    private static <A> A range(A array, int start, int end) {
        if (start > end) throw new IllegalArgumentException(start + " > " + end);
        A copy = Vm.resized(Vm.resized(array, 0), end - start);
        System.arraycopy(array, start, copy, 0, Math.min(end, Vm.length(array)) - start);
        return copy;
    }
    private static native boolean sameNumbers(Object first, Object second);
    static boolean equals(byte[] first, byte[] second) { return sameNumbers(first, second); }
    static boolean equals(boolean[] first, boolean[] second) { return sameNumbers(first, second); }
    static boolean equals(short[] first, short[] second) { return sameNumbers(first, second); }
    static boolean equals(char[] first, char[] second) { return sameNumbers(first, second); }
    static boolean equals(int[] first, int[] second) { return sameNumbers(first, second); }
    static boolean equals(Object[] first, Object[] second) {
        if (first == null || second == null || first.length != second.length) return first == second;
        for (int index = 0; index < first.length; index++) {
            if (!Objects.equals(first[index], second[index])) return false;
        }
        return true;
    }
    static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object each : array) hash = 31 * hash + Objects.hashCode(each);
        return hash;
    }
    static int hashCode(byte[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (byte each : array) hash = 31 * hash + each;
        return hash;
    }
    static int hashCode(int[] array) { return array == null ? 0 : hashCode(stream(array).boxed().toArray()); }
    static boolean equals(long[] first, long[] second) { return sameNumbers(first, second); }
    static boolean deepEquals(Object[] first, Object[] second) {
        if (first == null || second == null || first.length != second.length) return first == second;
        for (int index = 0; index < first.length; index++) {
            if (!Objects.deepEquals(first[index], second[index])) return false;
        }
        return true;
    }
    static int binarySearch(int[] array, int key) {
        return search(array.length, index -> Integer.compare(array[index], key));
    }
    static int binarySearch(Object[] array, Object key) {
        return search(array.length, index -> compareBy(null, array[index], key));
    }
    private static int search(int length, IntUnaryOperator sideAt) {
        int low = 0, high = length - 1;
        while (low <= high) {
            int middle = low + high >>> 1, side = sideAt.applyAsInt(middle);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1; else high = middle - 1;
        }
        return -low - 1;
    }
    static void setAll(int[] array, IntUnaryOperator make) {
        for (int index = 0; index < array.length; index++) array[index] = make.applyAsInt(index);
    }
    private static native void sortNumbers(Object array);
    static void sort(char[] array) { sortNumbers(array); }
    static void sort(int[] array) { sortNumbers(array); }
    static void sort(long[] array) { sortNumbers(array); }
    static void sort(double[] array) { sortNumbers(array); }
    static void sort(Object[] array) { sort(array, null); }
    static <T> void sort(T[] array, Comparator<? super T> order) {
        if (array.length < 32) {
            insertionSort(array, order);
        } else {
            mergeSort(array, array.clone(), 0, array.length, order);
            checkTies(array, order);
        }
    }
    // With a comparator such as `a > b ? 1 : -1`, the order of ties depends on the steps of the JDK's TimSort.
    private static <T> void checkTies(T[] sorted, Comparator<? super T> order) {
        if (compareBy(order, sorted[0], sorted[0]) == 0) return;
        for (int index = 1; index < sorted.length; index++) {
            T first = sorted[index - 1], second = sorted[index];
            boolean isTie = compareBy(order, first, second) < 0 == compareBy(order, second, first) < 0;
            if (isTie && !Objects.equals(first, second)) Vm.stop("unsound-order", "");
        }
    }
    // Compares as TimSort does on a short array: it finds the first run, then inserts by binary search.
    private static <T> void insertionSort(T[] array, Comparator<? super T> order) {
        if (array.length < 2) return;
        boolean descends = compareBy(order, array[1], array[0]) < 0;
        int sorted = 2;
        while (sorted < array.length && compareBy(order, array[sorted], array[sorted - 1]) < 0 == descends) {
            sorted++;
        }
        for (int low = 0, high = sorted - 1; descends && low < high; ) {
            T first = array[low];
            array[low++] = array[high];
            array[high--] = first;
        }
        for (; sorted < array.length; sorted++) {
            T next = array[sorted];
            int low = 0, high = sorted;
            while (low < high) {
                int middle = low + high >>> 1;
                if (compareBy(order, next, array[middle]) < 0) high = middle; else low = middle + 1;
            }
            System.arraycopy(array, low, array, low + 1, sorted - low);
            array[low] = next;
        }
    }
    private static <T> void mergeSort(T[] target, T[] source, int start, int end,
            Comparator<? super T> order) {
        if (end - start < 2) return;
        int middle = start + end >>> 1, left = start, right = middle;
        mergeSort(source, target, start, middle, order);
        mergeSort(source, target, middle, end, order);
        for (int index = start; index < end; index++) {
            boolean takesRight = left == middle
                    || right < end && compareBy(order, source[right], source[left]) < 0;
            target[index] = source[takesRight ? right++ : left++];
        }
    }
    private static <T> int compareBy(Comparator<? super T> order, T first, T second) {
        return order == null ? ((Comparable) first).compareTo(second) : order.compare(first, second);
    }
}

final class Collections {
    private Collections() { }
    static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return order == null ? Comparator.<T>reverseOrder() : order.reversed();
    }
    static <T> void swap(List<T> list, int first, int second) {
        list.set(first, list.set(second, list.get(first)));
    }
    static void reverse(List<?> list) {
        for (int index = 0; index < list.size() / 2; index++) {
            swap((List) list, index, list.size() - 1 - index);
        }
    }
    static void shuffle(List<?> list) { shuffle(list, new Random()); }
    static void shuffle(List<?> list, Random random) {
        for (int count = list.size(); count > 1; count--) swap((List) list, count - 1, random.nextInt(count));
    }
    static <T extends Comparable<? super T>> T max(Collection<? extends T> elements) { return max(elements, null); }
    static <T extends Comparable<? super T>> T min(Collection<? extends T> elements) {
        return min(elements, null);
    }
    static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return outermost(elements, order, false);
    }
    static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return outermost(elements, order, true);
    }
    private static <T> T outermost(Collection<? extends T> elements, Comparator<? super T> order,
            boolean isGreatest) {
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T next = each.next();
            int side = Arrays.compareBy(order, next, best);
            if (isGreatest ? side > 0 : side < 0) best = next;
        }
        return best;
    }
    static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean hasChanged = false;
        for (T each : elements) hasChanged |= ((Collection) target).add(each);
        return hasChanged;
    }
    static int frequency(Collection<?> elements, Object sought) {
        int count = 0;
        for (Object each : elements) if (Objects.equals(sought, each)) count++;
        return count;
    }
    static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Arrays.search(list.size(), index -> Arrays.<Object>compareBy(null, list.get(index), key));
    }
    static <T> Iterator<T> emptyIterator() { return (Iterator<T>) ReadOnlyIterator.EMPTY; }
    static <T> List<T> emptyList() { return (List<T>) RepeatedList.EMPTY; }
    static <T> Set<T> emptySet() { return (Set<T>) TinySet.EMPTY; }
    static <K, V> Map<K, V> emptyMap() { return (Map<K, V>) TinyMap.EMPTY; }
    static <T> List<T> singletonList(T element) {
        return new RepeatedList<>(1, element, "java.util.Collections$SingletonList");
    }
    static <T> Set<T> singleton(T element) { return new TinySet<>(element); }
    static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new TinyMap<K, V>(new ReadOnlyEntry<>(key, value,
                "java.util.AbstractMap$SimpleImmutableEntry"));
    }
    static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new RepeatedList<>(count, element, "java.util.Collections$CopiesList");
    }
    private static boolean isReused(Collection<?> source, String jdkClass) {
        return Vm.has(Change.VIEW_IS_WRAPPED_ONCE) && source instanceof ReadOnlyCollection<?> view
                && view.jdkClass == jdkClass;
    }
    static <T> Collection<T> unmodifiableCollection(Collection<? extends T> source) {
        String name = "java.util.Collections$UnmodifiableCollection";
        Collection<T> elements = (Collection<T>) source;
        return isReused(source, name) ? elements : new ReadOnlyCollection<T>(elements, name);
    }
    static <T> List<T> unmodifiableList(List<? extends T> source) {
        boolean isRandomAccess = source instanceof RandomAccess;
        String name = isRandomAccess
                ? "java.util.Collections$UnmodifiableRandomAccessList"
                : "java.util.Collections$UnmodifiableList";
        List<T> list = (List<T>) source;
        if (isReused(list, name)) return list;
        return isRandomAccess ? new ReadOnlyRandomAccessList<T>(list, name) : new ReadOnlyList<T>(list, name);
    }
    static <T> Set<T> unmodifiableSet(Set<? extends T> source) {
        String name = "java.util.Collections$UnmodifiableSet";
        return isReused(source, name) ? (Set<T>) source : new ReadOnlySet<T>((Set<T>) source, name);
    }
    static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> source) {
        boolean isReused = Vm.has(Change.VIEW_IS_WRAPPED_ONCE) && source instanceof ReadOnlyMap
                && !(source instanceof ImmutableMap);
        return isReused ? (Map<K, V>) source : new ReadOnlyMap<K, V>((Map<K, V>) source);
    }
    static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        map.keySet();
        return new KeysOfMap<>(map);
    }
    static <T> Collection<T> synchronizedCollection(Collection<T> source) {
        return new SynchronizedCollection<>(source, null);
    }
    static <T> List<T> synchronizedList(List<T> source) { return SynchronizedList.over(source, null); }
    static <T> Set<T> synchronizedSet(Set<T> source) { return new SynchronizedSet<>(source, null); }
    static <K, V> Map<K, V> synchronizedMap(Map<K, V> source) { return new SynchronizedMap<>(source); }
}
