// Concurrent collections. No thread is interrupted inside the library, so most need no locks.

interface ConcurrentMap<K, V> extends Map<K, V> { }

class ConcurrentHashMap<K, V> extends ChainedMap<K, V> implements ConcurrentMap<K, V> {
    // What iteration hands out: a copy that writes through.
    private class MapEntry extends BasicEntry<K, V> {
        MapEntry(Map.Entry<K, V> node) { super(node.getKey(), node.getValue()); }
        V setValue(V value) { put(getKey(), value); return super.setValue(value); }
        String jdkClass() { return partClass("MapEntry"); }
    }
    // The thread that is running a function for `compute` or its like, and the hash of that key.
    private Thread computer;
    private int computedHash;
    ConcurrentHashMap() { super(16, .75f); }
    ConcurrentHashMap(int capacity) {
        super(firstLength(capacity), .75f);
    }
    ConcurrentHashMap(Map<? extends K, ? extends V> others) {
        super(Vm.has(Change.CONCURRENT_MAP_SIZES_FOR_BOTH) ? firstLength(others.size()) : 16, .75f);
        putAll(others);
    }
    private static int firstLength(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException();
        return Vm.has(Change.CONCURRENT_MAP_USES_LOAD_FACTOR) ? (int) (capacity / .75 + 1) : capacity + capacity / 2 + 1;
    }
    static <K> Set<K> newKeySet() {
        return new KeysOfMap<K>(new ConcurrentHashMap<K, Boolean>()) {
            @Internal String jdkClass() { return "java.util.concurrent.ConcurrentHashMap$KeySetView"; }
        };
    }
    @Internal String partClass(String part) {
        boolean isView = part.endsWith("Set") || part == "Values";
        return "java.util.concurrent.ConcurrentHashMap$" + part + (isView ? "View" : "");
    }
    @Internal Iterator<Map.Entry<K, V>> exposedEntries() {
        Iterator<Map.Entry<K, V>> nodes = entries();
        return new Iterator<Map.Entry<K, V>>() {
            boolean hasNext() { return nodes.hasNext(); }
            Map.Entry<K, V> next() { return new MapEntry(nodes.next()); }
            void remove() { nodes.remove(); }
            String jdkClass() { return partClass("EntryIterator"); }
        };
    }
    boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    V putIfAbsent(K key, V value) {
        awaitBin(Objects.requireNonNull(key));
        return super.putIfAbsent(key, Objects.requireNonNull(value));
    }
    V put(K key, V value) {
        awaitBin(Objects.requireNonNull(key));
        return super.put(key, Objects.requireNonNull(value));
    }
    void putAll(Map<? extends K, ? extends V> others) {
        boolean countsBoth = Vm.has(Change.CONCURRENT_MAP_SIZES_FOR_BOTH);
        if (!countsBoth || table != null) makeRoom(others.size() + (countsBoth ? size : 0));
        super.putAll(others);
    }
    private void makeRoom(int count) {
        int wanted = Math.max(2 * Integer.highestOneBit(count + count / 2), 1);
        if (table == null) threshold = Math.max(threshold, wanted);
        while (table == null || threshold < wanted) grow();
    }
    V remove(Object key) { awaitBin(key); return super.remove(key); }
    @Internal V putComputed(K key, V value) {
        if (value == null) super.remove(key); else super.put(key, value);
        return value;
    }
    // The JDK locks a key's bin while the program's function runs. A function that changes its own bin
    // hangs or fails there, depending on the release and on what the bin holds.
    private void awaitBin(Object key) {
        while (computer != null && ((hashOf(key) ^ computedHash) & (table == null ? threshold : table.length) - 1) == 0) {
            if (computer == Thread.currentThread()) Vm.stop("recursive-update", "ConcurrentHashMap.compute");
            Vm.park(this, 0);
        }
    }
    // One thread computes at a time. This returns the hash of an enclosing computation, or null.
    private Integer lockBin(K key) {
        while (computer != null && computer != Thread.currentThread()) Vm.park(this, 0);
        awaitBin(Objects.requireNonNull(key));
        Integer enclosing = computer == null ? null : Integer.valueOf(computedHash);
        computedHash = hashOf(key);
        computer = Thread.currentThread();
        return enclosing;
    }
    private void unlockBin(Integer enclosing) {
        if (enclosing != null) computedHash = enclosing; else computer = null;
        Vm.wake(this);
    }
    V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V present = get(Objects.requireNonNull(key));
        if (present != null) return present;
        Integer enclosing = lockBin(key);
        try { return super.computeIfAbsent(key, make); } finally { unlockBin(enclosing); }
    }
    V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Integer enclosing = lockBin(key);
        try { return super.computeIfPresent(key, change); } finally { unlockBin(enclosing); }
    }
    V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Integer enclosing = lockBin(key);
        try { return super.compute(key, change); } finally { unlockBin(enclosing); }
    }
    V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Integer enclosing = lockBin(key);
        try { return super.merge(key, value, combine); } finally { unlockBin(enclosing); }
    }
    @Internal int hashOf(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }
    @Internal void checkUnchanged(int expected) { }
    @Internal void inserted() { if (size >= threshold) grow(); }
    // The last run of nodes that go to one half moves whole; those before it end up in front, reversed.
    @Internal void split(ChainedMap.Node<K, V> node, int bit) {
        ChainedMap.Node<K, V> run = node;
        for (ChainedMap.Node<K, V> each = node; each != null; each = each.next) {
            if (((each.hash ^ run.hash) & bit) != 0) run = each;
        }
        table[run.hash & table.length - 1] = run;
        while (node != run) {
            ChainedMap.Node<K, V> next = node.next;
            chain(node, true);
            node = next;
        }
    }
}

@Parent("java.lang.Object") class CopyOnWriteArrayList<E> extends AbstractList<E>
        implements RandomAccess, Cloneable, Serializable {
    private final Object lock = Vm.has(Change.COPY_ON_WRITE_USES_MONITOR)
            ? new Object() : new ReentrantLock();
    private Object[] array = {};
    CopyOnWriteArrayList() { }
    CopyOnWriteArrayList(Collection<? extends E> others) { array = Arrays.asObjects(others.toArray()); }
    Object clone() { Vm.refuse("CopyOnWriteArrayList.clone()"); return null; }
    int size() { return array.length; }
    E get(int index) { return (E) array[index]; }
    E set(int index, E element) {
        E old = get(index);
        array = array.clone();
        array[index] = element;
        return old;
    }
    void add(int index, E element) {
        checkIndex(index, size() + 1);
        Object[] longer = Vm.resized(array, size() + 1);
        System.arraycopy(array, index, longer, index + 1, size() - index);
        longer[index] = element;
        array = longer;
    }
    E remove(int index) {
        E old = get(index);
        Object[] shorter = Vm.resized(array, size() - 1);
        System.arraycopy(array, index + 1, shorter, index, shorter.length - index);
        array = shorter;
        return old;
    }
    boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) remove(index);
        return index >= 0;
    }
    boolean removeIf(Predicate<? super E> test) {
        List<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(test)) return false;
        array = kept.toArray();
        return true;
    }
    void clear() { array = new Object[0]; }
    Iterator<E> iterator() { return listIterator(0); }
    ListIterator<E> listIterator(int start) {
        return Collections.unmodifiableList(Arrays.asList((E[]) array)).listIterator(start);
    }
}

// An iterator of the JDK's follows some changes to the queue, and misses others.
private abstract class ConcurrentQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {
    private Queue<E> elements;
    private int modCount;
    private ConcurrentQueue(Queue<E> elements) { this.elements = elements; }
    @Internal boolean isSized() { return false; }
    int size() { return elements.size(); }
    void clear() { modCount++; elements.clear(); Vm.wake(this); }
    Iterator<E> iterator() {
        Iterator<E> each = elements.iterator();
        return new Iterator<E>() {
            int expected = modCount;
            void checkUnchanged() { if (modCount != expected) Vm.stop("queue-changed", ""); }
            boolean hasNext() { checkUnchanged(); return each.hasNext(); }
            E next() { checkUnchanged(); return each.next(); }
            void remove() { checkUnchanged(); each.remove(); expected = ++modCount; Vm.wake(ConcurrentQueue.this); }
        };
    }
    E peek() { return elements.peek(); }
    E poll() { modCount++; return elements.poll(); }
    boolean offer(E element) { modCount++; return elements.add(Objects.requireNonNull(element)); }
    boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }
}

@Parent("java.util.AbstractQueue") class ConcurrentLinkedQueue<E> extends ConcurrentQueue<E> {
    ConcurrentLinkedQueue() { super(new LinkedList<>()); }
}

interface BlockingQueue<E> extends Queue<E> {
    void put(E element) throws InterruptedException;
    boolean offer(E element, long amount, TimeUnit unit) throws InterruptedException;
    E take() throws InterruptedException;
    E poll(long amount, TimeUnit unit) throws InterruptedException;
}

private class BoundedQueue<E> extends ConcurrentQueue<E> implements BlockingQueue<E> {
    private final int capacity;
    private BoundedQueue(Queue<E> elements, int capacity) {
        super(elements);
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
    }
    boolean offer(E element) {
        Objects.requireNonNull(element);
        Vm.wake(this);
        return size() < capacity && super.offer(element);
    }
    E poll() { Vm.wake(this); return super.poll(); }
    void put(E element) throws InterruptedException {
        Thread.checkInterrupt();
        while (size() >= capacity) Thread.waitOn(this, 0);
        offer(element);
    }
    boolean offer(E element, long amount, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(element);
        Thread.checkInterrupt();
        long deadline = unit.deadline(amount);
        while (size() >= capacity && Thread.waitOn(this, deadline)) { }
        return offer(element);
    }
    E take() throws InterruptedException { return poll(Long.MAX_VALUE, TimeUnit.DAYS); }
    E poll(long amount, TimeUnit unit) throws InterruptedException {
        Thread.checkInterrupt();
        long deadline = unit.deadline(amount);
        while (isEmpty() && Thread.waitOn(this, deadline)) { }
        return poll();
    }
}

@Parent("java.util.AbstractQueue") class LinkedBlockingQueue<E> extends BoundedQueue<E> {
    LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    LinkedBlockingQueue(int capacity) { super(new LinkedList<>(), capacity); }
}

@Parent("java.util.AbstractQueue") class LinkedBlockingDeque<E> extends BoundedQueue<E> implements Deque<E> {
    LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    LinkedBlockingDeque(int capacity) { super(new LinkedList<>(), capacity); }
    private Deque<E> ends() { return (Deque<E>) elements; }
    boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Deque full");
        return true;
    }
    // The element first joins at the end, where the checks and the waking are.
    void addFirst(E element) { add(element); ends().addFirst(ends().pollLast()); }
    boolean offerFirst(E element) {
        boolean hasRoom = offer(element);
        if (hasRoom) ends().addFirst(ends().pollLast());
        return hasRoom;
    }
    boolean offerLast(E element) { return offer(element); }
    E peekLast() { return ends().peekLast(); }
    E pollLast() { modCount++; Vm.wake(this); return ends().pollLast(); }
}

@Parent("java.util.AbstractQueue") class ArrayBlockingQueue<E> extends BoundedQueue<E> {
    ArrayBlockingQueue(int capacity) { super(ring(capacity), capacity); }
    // It takes its room at once.
    private static <E> Queue<E> ring(int capacity) {
        ArrayDeque<E> ring = new ArrayDeque<>(0);
        ring.elements = new Object[Math.max(capacity, 0) + 1];
        return ring;
    }
}

// Only a thread pool's: it puts a task here only when a worker is waiting for one.
private class SynchronousQueue<E> extends BoundedQueue<E> {
    SynchronousQueue() { super(new LinkedList<>(), Integer.MAX_VALUE); }
    String jdkClass() { return "java.util.concurrent.SynchronousQueue"; }
}

class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final List<E> list = new CopyOnWriteArrayList<>();
    CopyOnWriteArraySet() { }
    CopyOnWriteArraySet(Collection<? extends E> elements) { addAll(elements); }
    int size() { return list.size(); }
    boolean add(E element) { return !list.contains(element) && list.add(element); }
    boolean remove(Object element) { return list.remove(element); }
    boolean removeIf(Predicate<? super E> test) { return list.removeIf(test); }
    boolean removeAll(Collection<?> others) { return removeIf(each -> others.contains(each)); }
    boolean retainAll(Collection<?> others) { return removeIf(each -> !others.contains(each)); }
    void clear() { list.clear(); }
    Iterator<E> iterator() { return list.iterator(); }
}
