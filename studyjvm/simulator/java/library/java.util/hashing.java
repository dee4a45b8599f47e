// Hash tables. Each spreads, grows and chains as the JDK's does, because that decides the order of iteration.

private abstract class ChainedMap<K, V> extends AbstractMap<K, V> implements Serializable {
    @Sized @Named("java.util.HashMap$Node") private static class Node<K, V> extends BasicEntry<K, V> {
        int hash;
        Node<K, V> next;
        Node(K key, V value) { super(key, value); }
        String jdkClass() { return "java.util.HashMap$Node"; }
    }
    private Node<K, V>[] table;
    private int size, modCount, threshold;
    private float loadFactor;
    private boolean hasLongChain;

    // Until the table exists, `threshold` holds its first length, or 0 for the usual one.
    private ChainedMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        for (threshold = 1; threshold < capacity && threshold < 1 << 30; ) threshold *= 2;
    }
    @Internal int hashOf(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }
    @Internal int indexOf(int hash) { return hash & table.length - 1; }
    @Internal boolean matches(Object key, Object stored) {
        return key == stored || key != null && key.equals(stored);
    }
    @Internal Node<K, V> newNode(K key, V value) { return new Node<>(key, value); }
    @Internal void touched(Node<K, V> node) { }
    @Internal void inserted() { }
    @Internal void removed(Node<K, V> node) { }
    @Internal void checkUnchanged(int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    int size() { return size; }
    @Internal Node<K, V> find(Object key) { return find(key, hashOf(key)); }
    private Node<K, V> find(Object key, int hash) {
        Node<K, V> node = table == null ? null : table[indexOf(hash)];
        while (node != null && (node.hash != hash || !matches(key, node.key))) node = node.next;
        return node;
    }
    V get(Object key) {
        Node<K, V> node = find(key, hashOf(key));
        if (node == null) return null;
        touched(node);
        return node.value;
    }
    V put(K key, V value) { return put(key, value, false); }
    private V put(K key, V value, boolean goesFirst) {
        int hash = hashOf(key);
        if (table == null) grow();
        int index = indexOf(hash);
        boolean isAlone = table[index] == null;
        Node<K, V> node = isAlone ? null : find(key, hash);
        if (node != null) {
            touched(node);
            return node.setValue(value);
        }
        node = newNode(key, value);
        node.hash = hash;
        if (isAlone) table[index] = node;
        int earlier = isAlone ? 0 : chain(node, goesFirst);
        if (earlier >= 8 || goesFirst && earlier == 7) crowded(node);
        modCount++;
        if (++size > threshold && !goesFirst) grow();
        inserted();
        return null;
    }
    private int chain(Node<K, V> node, boolean goesFirst) {
        int index = indexOf(node.hash), earlier = 1;
        Node<K, V> last = table[index];
        node.next = goesFirst ? last : null;
        if (last == null || goesFirst) table[index] = node;
        if (last == null) return 0;
        for (; last.next != null; last = last.next) earlier++;
        if (!goesFirst) last.next = node;
        return earlier;
    }
    // In a table that is large already, the JDK turns the chain into a tree of larger nodes.
    @Internal void crowded(Node<K, V> node) {
        if (table.length < 64) {
            grow();
        } else {
            hasLongChain = true;
            Vm.estimated(node, "HashMap.TreeNode");
        }
    }
    private void grow() {
        Node<K, V>[] old = table;
        table = new Node[old != null ? old.length * 2 : threshold > 0 ? threshold : 16];
        threshold = (int) (table.length * loadFactor);
        if (old != null) for (Node<K, V> first : old) if (first != null) split(first, old.length);
    }
    // A chain keeps its order, in the two chains that take its place.
    @Internal void split(Node<K, V> node, int bit) {
        Node<K, V> lastLow = null, lastHigh = null;
        while (node != null) {
            int index = node.hash & (bit | bit - 1);
            Node<K, V> last = index < bit ? lastLow : lastHigh, next = node.next;
            if (last == null) table[index] = node; else last.next = node;
            if (index < bit) lastLow = node; else lastHigh = node;
            node.next = null;
            node = next;
        }
    }
    V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        unlink(node);
        return node.value;
    }
    private void unlink(Node<K, V> node) {
        int index = indexOf(node.hash);
        Node<K, V> before = table[index];
        while (before != null && before != node && before.next != node) before = before.next;
        if (before == null) return;
        if (before == node) table[index] = node.next; else before.next = node.next;
        size--;
        modCount++;
        removed(node);
    }
    void clear() {
        if (table != null) Arrays.fill(table, null);
        size = 0;
        hasLongChain = false;
        modCount++;
    }
    @Internal Node<K, V> after(Node<K, V> node) {
        if (hasLongChain) Vm.stop("tree-bins", "");
        if (node != null && size > 1) Vm.orderDependsOn(node.key);
        if (node != null && node.next != null) return node.next;
        for (int index = node == null ? 0 : (node.hash & table.length - 1) + 1;
                size > 0 && index < table.length; index++) {
            if (table[index] != null) return table[index];
        }
        return null;
    }
    @Internal Iterator<Map.Entry<K, V>> entries() {
        return new Iterator<Map.Entry<K, V>>() {
            Node<K, V> next = after(null), returned;
            int expected = modCount;
            boolean hasNext() { return next != null; }
            Map.Entry<K, V> next() {
                checkUnchanged(expected);
                if (next == null) throw new NoSuchElementException();
                returned = next;
                next = after(next);
                return returned;
            }
            void remove() {
                if (returned == null) throw new IllegalStateException();
                checkUnchanged(expected);
                unlink(returned);
                returned = null;
                expected = modCount;
            }
            String jdkClass() { return partClass("EntryIterator"); }
        };
    }
}

class HashMap<K, V> extends ChainedMap<K, V> implements Cloneable {
    HashMap() { super(0, .75f); threshold = 0; }
    HashMap(int capacity) { super(capacity, .75f); }
    HashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    HashMap(Map<? extends K, ? extends V> others) {
        this();
        fill(others);
    }
    @Internal String partClass(String part) { return "java.util.HashMap$" + part; }
    Object clone() {
        HashMap<K, V> copy = copyWithoutViews();
        copy.table = null;
        copy.threshold = 0;
        copy.forgetEntries();
        copy.fill(this);
        return copy;
    }
    @Internal void forgetEntries() { size = 0; hasLongChain = false; }
    private static int capacityFor(int size, float loadFactor) {
        return Vm.has(Change.EXACT_HASH_CAPACITY)
                ? (int) Math.ceil(size / loadFactor) : (int) (size / loadFactor + 1);
    }
    void putAll(Map<? extends K, ? extends V> others) { fill(others); }
    private void fill(Map<? extends K, ? extends V> others) {
        int wanted = capacityFor(others.size(), loadFactor);
        while (table == null && !others.isEmpty() && threshold < wanted) threshold = Math.max(2 * threshold, 1);
        for (Map.Entry<? extends K, ? extends V> each : others.entrySet()) put(each.getKey(), each.getValue(), false);
    }
    // As on the JDK, none of these calls a `get` or a `put` that a subclass has overridden.
    V getOrDefault(Object key, V otherwise) {
        ChainedMap.Node<K, V> node = find(key);
        if (node == null) return otherwise;
        touched(node);
        return node.value;
    }
    V putIfAbsent(K key, V value) {
        V old = super.get(key);
        return old != null ? old : put(key, value, false);
    }
    V replace(K key, V value) { return find(key) != null ? put(key, value, false) : null; }
    boolean remove(Object key, Object value) {
        ChainedMap.Node<K, V> node = find(key);
        if (node == null || !Objects.equals(value, node.value)) return false;
        unlink(node);
        return true;
    }
    @Internal <T> void forEachOfView(Iterable<T> view, Consumer<? super T> action) {
        int expected = modCount;
        super.forEachOfView(view, action);
        checkUnchanged(expected);
    }
    void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        super.forEach(action);
        checkUnchanged(expected);
    }
    V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        int changes = startComputing(true);
        V value = super.get(key);
        if (value != null) return value;
        value = make.apply(key);
        finishComputing(changes);
        return value == null ? null : putComputed(key, value);
    }
    // Unlike `put`, the computing methods grow a full table beforehand, whether or not they add to it.
    @Internal int startComputing(boolean mayAdd) {
        if (mayAdd && size > threshold) grow();
        return modCount;
    }
    @Internal V valueToCompute(K key) {
        ChainedMap.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }
    @Internal void finishComputing(int changes) {
        if (Vm.has(Change.COMPUTE_DETECTS_CHANGE)) checkUnchanged(changes);
        else if (modCount != changes) Vm.stop("recursive-update", "compute");
    }
    // They also add at the head of a chain.
    @Internal V putComputed(K key, V value) {
        if (value == null) super.remove(key); else put(key, value, true);
        return value;
    }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {
    @Sized private static class Link<K, V> extends ChainedMap.Node<K, V> {
        Link<K, V> before, after;
        Link(K key, V value) { super(key, value); }
        String jdkClass() { return "java.util.LinkedHashMap$Entry"; }
    }
    private Link<K, V> head, tail;
    private boolean accessOrder;
    LinkedHashMap() { }
    LinkedHashMap(int capacity) { super(capacity); }
    LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }
    LinkedHashMap(Map<? extends K, ? extends V> others) { super(others); }
    @Internal String partClass(String part) { return "java.util.LinkedHashMap$Linked" + part; }
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }
    private Link<K, V> append(Link<K, V> link) {
        link.before = tail;
        if (tail == null) head = link; else tail.after = link;
        return tail = link;
    }
    @Internal ChainedMap.Node<K, V> newNode(K key, V value) { return append(new Link<>(key, value)); }
    @Internal void inserted() { if (removeEldestEntry(head)) unlink(head); }
    @Internal void touched(ChainedMap.Node<K, V> node) {
        if (!accessOrder || node == tail) return;
        removed(node);
        append((Link<K, V>) node);
        modCount++;
    }
    @Internal void removed(ChainedMap.Node<K, V> node) {
        Link<K, V> link = (Link<K, V>) node;
        if (link.before == null) head = link.after; else link.before.after = link.after;
        if (link.after == null) tail = link.before; else link.after.before = link.before;
        link.before = link.after = null;
    }
    @Internal ChainedMap.Node<K, V> after(ChainedMap.Node<K, V> node) {
        return node == null ? head : ((Link<K, V>) node).after;
    }
    void clear() { super.clear(); head = tail = null; }
    @Internal void forgetEntries() { super.forgetEntries(); head = tail = null; }
    @Since(21) Map.Entry<K, V> firstEntry() { return snapshot(head); }
    @Since(21) Map.Entry<K, V> lastEntry() { return snapshot(tail); }
    private Map.Entry<K, V> snapshot(Link<K, V> link) {
        return link == null ? null : new ReadOnlyEntry<K, V>(link.key, link.value, "jdk.internal.util.NullableKeyValueHolder");
    }
}

@Parent("java.util.Dictionary") class Hashtable<K, V> extends ChainedMap<K, V> implements Cloneable {
    @Sized private static class Entry<K, V> extends ChainedMap.Node<K, V> {
        Entry(K key, V value) { super(key, value); }
        String jdkClass() { return "java.util.Hashtable$Entry"; }
    }
    Hashtable() { this(11); }
    Hashtable(int capacity) {
        super(0, .75f);
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        resize(Math.max(capacity, 1));
    }
    Object clone() { Vm.refuse("Hashtable.clone()"); return null; }
    @Internal String partClass(String part) {
        if (part.endsWith("Iterator")) return "java.util.Hashtable$Enumerator";
        return "java.util.Collections$Synchronized" + (part == "Values" ? "Collection" : "Set");
    }
    @Internal ChainedMap.Node<K, V> newNode(K key, V value) { return new Hashtable.Entry<>(key, value); }
    @Internal void crowded(ChainedMap.Node<K, V> node) { }
    @Internal int hashOf(Object key) { return key.hashCode(); }
    @Internal int indexOf(int hash) { return (hash & 0x7fffffff) % table.length; }
    private void resize(int length) {
        ChainedMap.Node<K, V>[] old = table;
        table = new ChainedMap.Node[length];
        threshold = (int) (length * loadFactor);
        for (int index = old == null ? -1 : old.length - 1; index >= 0; index--) {
            for (ChainedMap.Node<K, V> node = old[index], next; node != null; node = next) {
                next = node.next;
                chain(node, true);
            }
        }
    }
    boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    synchronized V get(Object key) { return super.get(key); }
    synchronized V remove(Object key) { return super.remove(key); }
    synchronized void clear() { super.clear(); }
    synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return super.computeIfAbsent(key, make);
    }
    synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.computeIfPresent(key, change);
    }
    synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.compute(key, change);
    }
    synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return super.merge(key, value, combine);
    }
    synchronized V put(K key, V value) {
        if (size >= threshold && !containsKey(key)) resize(2 * table.length + 1);
        return put(key, Objects.requireNonNull(value), true);
    }
    @Internal ChainedMap.Node<K, V> after(ChainedMap.Node<K, V> node) {
        if (node != null && size > 1) Vm.orderDependsOn(node.key);
        if (node != null && node.next != null) return node.next;
        int index = node == null ? table.length : indexOf(node.hash);
        while (--index >= 0 && table[index] == null) { }
        return index < 0 ? null : table[index];
    }
}

class IdentityHashMap<K, V> extends ChainedMap<K, V> implements Cloneable {
    // The JDK's has no nodes, but keeps keys and values side by side in its table.
    private static class Pair<K, V> extends ChainedMap.Node<K, V> {
        Pair(K key, V value) { super(key, value); }
        String jdkClass() { return "java.util.IdentityHashMap$EntryIterator$Entry"; }
    }
    IdentityHashMap() { super(32, .75f); }
    Object clone() { Vm.refuse("IdentityHashMap.clone()"); return null; }
    boolean containsValue(Object value) {
        for (V each : values()) if (each == value) return true;
        return false;
    }
    boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (Map.Entry<?, ?> each : map.entrySet()) {
            if (!containsKey(each.getKey()) || get(each.getKey()) != each.getValue()) return false;
        }
        return true;
    }
    @Internal String partClass(String part) { return "java.util.IdentityHashMap$" + part; }
    @Internal ChainedMap.Node<K, V> newNode(K key, V value) { return new Pair<>(key, value); }
    @Internal int hashOf(Object key) { return System.identityHashCode(key); }
    @Internal boolean matches(Object key, Object stored) { return key == stored; }
}
