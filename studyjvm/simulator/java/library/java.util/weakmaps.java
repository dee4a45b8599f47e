// The map that lets go of an entry once its key has been collected.

class WeakHashMap<K, V> extends AbstractMap<K, V> {
    private static class Entry<K, V> extends WeakReference<Object> implements Map.Entry<K, V> {
        V value;
        int hash;
        Entry<K, V> following;
        Entry(Object key, ReferenceQueue<Object> queue) { super(key, queue); }
        K getKey() { return get() == NULL_KEY ? null : (K) get(); }
        V getValue() { return value; }
        V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
        String toString() { return getKey() + "=" + value; }
        int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(value); }
        boolean equals(Object other) { return entriesEqual(this, other); }
        String jdkClass() { return "java.util.WeakHashMap$Entry"; }
    }
    private static final Object NULL_KEY = new Object();
    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    private Entry<K, V>[] table;
    private int size, modCount, threshold;
    private final float loadFactor;
    WeakHashMap() { this(16); }
    WeakHashMap(int capacity) { this(capacity, .75f); }
    WeakHashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        newTable(lengthFor(capacity));
    }
    WeakHashMap(Map<? extends K, ? extends V> others) {
        this(Math.max(HashMap.capacityFor(others.size(), .75f), 16));
        putAll(others);
    }
    @Internal String partClass(String part) { return "java.util.WeakHashMap$" + part; }
    private static int lengthFor(int capacity) {
        int length = 1;
        while (length < capacity && length < 1 << 30) length *= 2;
        return length;
    }
    private void newTable(int length) {
        table = new Entry[length];
        threshold = (int) (length * loadFactor);
    }
    void putAll(Map<? extends K, ? extends V> others) {
        if (others.size() > threshold && size >= threshold / 2) {
            grow(lengthFor(HashMap.capacityFor(others.size(), loadFactor)));
        }
        super.putAll(others);
    }
    private static int hashOf(Object key) {
        int hash = key.hashCode();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }
    // A dead key's value is let go only here, when the map is next used.
    private void expunge() {
        for (Object stale; (stale = queue.poll()) != null; ) unlink((Entry<K, V>) stale).value = null;
    }
    private Entry<K, V> unlink(Entry<K, V> entry) {
        int index = entry.hash & table.length - 1;
        Entry<K, V> before = table[index];
        while (before != null && before != entry && before.following != entry) before = before.following;
        if (before == entry) table[index] = entry.following;
        else if (before != null) before.following = entry.following;
        if (before != null) size--;
        return entry;
    }
    private void chain(Entry<K, V> entry) {
        int index = entry.hash & table.length - 1;
        entry.following = table[index];
        table[index] = entry;
    }
    @Internal Entry<K, V> find(Object key) {
        if (key == null) key = NULL_KEY;
        return find(key, hashOf(key));
    }
    private Entry<K, V> find(Object key, int hash) {
        expunge();
        Entry<K, V> entry = table[hash & table.length - 1];
        while (entry != null && (entry.hash != hash || entry.get() == null
                || !Objects.equals(key, entry.get()))) {
            entry = entry.following;
        }
        return entry;
    }
    int size() { expunge(); return size; }
    V put(K key, V value) {
        Object masked = key == null ? NULL_KEY : key;
        int hash = hashOf(masked);
        Entry<K, V> entry = find(masked, hash);
        if (entry != null) return entry.setValue(value);
        entry = new Entry<>(masked, queue);
        entry.value = value;
        entry.hash = hash;
        chain(entry);
        modCount++;
        if (++size >= threshold && (size > threshold || !Vm.has(Change.EXACT_HASH_CAPACITY))) {
            grow(2 * table.length);
        }
        return null;
    }
    private void grow(int length) {
        Entry<K, V>[] old = table;
        newTable(length);
        for (Entry<K, V> entry : old) {
            while (entry != null) {
                Entry<K, V> next = entry.following;
                chain(entry);
                entry = next;
            }
        }
    }
    V remove(Object key) {
        Entry<K, V> entry = find(key);
        if (entry == null) return null;
        modCount++;
        return unlink(entry).value;
    }
    void clear() {
        expunge();
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }
    @Internal Iterator<Map.Entry<K, V>> entries() {
        return new Iterator<Map.Entry<K, V>>() {
            int index = isEmpty() ? 0 : table.length, expected = modCount;
            Entry<K, V> entry, returned;
            Object nextKey, currentKey;
            boolean hasNext() {
                while (nextKey == null) {
                    while (entry == null && index > 0) entry = table[--index];
                    if (entry == null) { currentKey = null; return false; }
                    if ((nextKey = entry.get()) == null) entry = entry.following;
                }
                return true;
            }
            Map.Entry<K, V> next() {
                if (modCount != expected) throw new ConcurrentModificationException();
                if (!hasNext()) throw new NoSuchElementException();
                if (size > 1) Vm.orderDependsOn(nextKey);
                returned = entry;
                entry = entry.following;
                currentKey = nextKey;
                nextKey = null;
                return returned;
            }
            void remove() {
                if (returned == null) throw new IllegalStateException();
                if (modCount != expected) throw new ConcurrentModificationException();
                unlink(returned);
                currentKey = returned = null;
            }
            String jdkClass() { return partClass("EntryIterator"); }
        };
    }
}
