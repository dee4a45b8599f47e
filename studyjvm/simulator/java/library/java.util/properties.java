// The system's properties as a map. A program cannot make others.

@StandIn final class Properties extends AbstractMap<Object, Object> {
    private static final Properties OF_SYSTEM = new Properties();
    // The entries that are not text, with which demonstrations fill the heap.
    private static Map<Object, Object> others;
    private Properties() { }
    String getProperty(String name) { return System.getProperty(name); }
    String getProperty(String name, String otherwise) { return System.getProperty(name, otherwise); }
    Object setProperty(String name, String value) { return put(name, value); }
    private static boolean isOther(Object name) { return others != null && others.containsKey(name); }
    Object put(Object name, Object value) {
        Objects.requireNonNull(value);
        if (Objects.requireNonNull(name) instanceof String text) {
            Object old = remove(text);
            if (value instanceof String) System.setProperty(text, (String) value);
            else others().put(text, value);
            return old;
        }
        return others().put(name, value);
    }
    private static Map<Object, Object> others() {
        if (others == null) {
            Vm.varies("machine"); // The JDK's table holds the machine's properties too, and so grows sooner.
            others = Vm.has(Change.PROPERTIES_ARE_CONCURRENT) ? new ConcurrentHashMap<>() : new Hashtable<>();
        }
        return others;
    }
    Object remove(Object name) {
        if (isOther(name)) return others.remove(name);
        return Objects.requireNonNull(name) instanceof String text ? System.clearProperty(text) : null;
    }
    void clear() { Vm.refuse("Properties.clear()"); }
    int size() { return stringPropertyNames().size() + (others == null ? 0 : others.size()); }
    Set<String> stringPropertyNames() {
        Vm.varies("machine");
        Set<String> names = new TreeSet<>();
        for (int index = 0; Vm.propertyAt(index) != null; index++) names.add(Vm.propertyAt(index));
        if (System.properties != null) names.addAll(System.properties.keySet());
        names.removeIf(name -> getProperty(name) == null);
        return names;
    }
    @Internal Map.Entry<Object, Object> find(Object name) {
        if (isOther(name)) return new SimpleEntry<Object, Object>(name, others.get(name));
        String value = Objects.requireNonNull(name) instanceof String text ? getProperty(text) : null;
        return value == null ? null : new SimpleEntry<Object, Object>(name, value);
    }
    @Internal Iterator<Map.Entry<Object, Object>> entries() {
        List<Map.Entry<Object, Object>> all = new ArrayList<>();
        for (String name : stringPropertyNames()) all.add(find(name));
        if (others != null) all.addAll(others.entrySet());
        return Collections.unmodifiableList(all).iterator();
    }
    void list(PrintStream stream) {
        stream.println("-- listing properties --");
        for (String name : stringPropertyNames()) stream.println(name + "=" + getProperty(name));
    }
}
