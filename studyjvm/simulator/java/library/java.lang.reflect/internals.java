// The private members of the JDK that demonstrations look into. Each is answered from the library's own.

private final class JdkField extends Field {
    private final Class<?> owner, type;
    private final String name;
    private final int modifiers;
    JdkField(Class<?> owner, String name, int modifiers, Class<?> type) {
        this.owner = owner;
        this.name = name;
        this.modifiers = modifiers;
        this.type = type;
    }
    String jdkClass() { return "java.lang.reflect.Field"; }

    // Returns null for a field that is not known here.
    static Field find(Class<?> owner, String name) {
        int fixed = Modifier.PRIVATE | Modifier.FINAL, unsaved = Modifier.TRANSIENT;
        switch (owner.getName() + "." + name) {
            case "java.lang.String.value":
                return new JdkField(owner, name, fixed, Vm.has(Change.COMPACT_STRINGS) ? byte[].class : char[].class);
            case "java.lang.Integer.value":
                return new JdkField(owner, name, fixed, int.class);
            case "java.util.ArrayList.elementData":
                return new JdkField(owner, name, unsaved, Object[].class);
            case "java.util.ArrayList.size":
                return new JdkField(owner, name, Modifier.PRIVATE, int.class);
            case "java.util.Vector.elementData":
                return new JdkField(owner, name, Modifier.PROTECTED, Object[].class);
            case "java.util.HashMap.table":
                return new JdkField(owner, name, unsaved, ChainedMap.Node[].class);
            case "java.util.HashMap.size":
                return new JdkField(owner, name, unsaved, int.class);
            case "java.util.HashMap.threshold":
                return new JdkField(owner, name, 0, int.class);
            case "java.util.HashMap.loadFactor":
                return new JdkField(owner, name, Modifier.FINAL, float.class);
            case "java.util.HashMap$Node.next":
                return new JdkField(owner, name, 0, owner);
            case "java.lang.Thread.threadLocals":
                int access = Vm.has(Change.THREAD_LOCALS_ARE_PRIVATE) ? Modifier.PRIVATE : 0;
                return new JdkField(owner, name, access, ThreadLocalMap.class);
            case "java.lang.ThreadLocal$ThreadLocalMap.table":
                return new JdkField(owner, name, Modifier.PRIVATE, ThreadLocalMap.Entry[].class);
            case "java.lang.ThreadLocal$ThreadLocalMap$Entry.value":
                return new JdkField(owner, name, 0, Object.class);
            case "java.lang.ref.Reference.referent":
                return new JdkField(owner, name, Modifier.PRIVATE, Object.class);
            case "java.lang.invoke.MethodHandles$Lookup.IMPL_LOOKUP":
                return new JdkField(owner, name, Modifier.STATIC | Modifier.FINAL, owner);
            default:
                return null;
        }
    }
    private static native Object charactersOf(String text);
    private static native void rewrite(String text, Object characters);
    private void checkUse(Object target) {
        boolean fits = Modifier.isStatic(modifiers) || owner.isInstance(Objects.requireNonNull(target));
        if (!isOpen || !fits) Vm.stop("reflective-misuse", owner.getSimpleName() + "." + name);
    }
    Object get(Object target) {
        checkUse(target);
        if (owner == String.class) return charactersOf((String) target);
        if (owner == Integer.class) return Integer.valueOf(((Integer) target).value);
        if (owner == MethodHandles.Lookup.class) return new MethodHandles.Lookup(null);
        if (owner == Reference.class) return ((Reference<?>) target).peek();
        if (target instanceof ArrayList<?> list) return name.equals("size") ? (Object) list.size : list.elementData;
        if (target instanceof Vector<?> vector) return vector.elementData;
        if (target instanceof HashMap<?, ?> map) return ofMap(map);
        if (target instanceof ChainedMap.Node<?, ?> node) return node.next;
        // The JDK keeps thread-local values of its own, and these also move the program's in the table.
        Vm.varies("machine");
        if (target instanceof Thread thread) return thread.threadLocals;
        return target instanceof ThreadLocalMap locals ? locals.table : ((ThreadLocalMap.Entry) target).value;
    }
    private Object ofMap(HashMap<?, ?> map) {
        if (name.equals("size")) return map.size;
        if (name.equals("threshold")) return map.threshold;
        if (name.equals("loadFactor")) return map.loadFactor;
        if (map.hasLongChain) Vm.stop("tree-bins", "");
        if (map.table != null) {
            for (ChainedMap.Node<?, ?> node : map.table) if (node != null) Vm.orderDependsOn(node.key);
        }
        return map.table;
    }
    private static native void rewriteBox(Object box, int value);
    void set(Object target, Object value) {
        checkUse(target);
        if (owner == String.class && type.isInstance(value)) {
            rewrite((String) target, value);
        } else if (owner == Integer.class && value instanceof Integer number) {
            Vm.varies("rewritten");
            rewriteBox(target, number.value);
        } else {
            Vm.stop("reflection", owner.getName());
        }
    }
    @Internal Object getAs(Object target, Class<?> wanted) {
        if (wanted != type) Vm.stop("reflective-misuse", owner.getSimpleName() + "." + name);
        return get(target);
    }
    void setAccessible(boolean isOpen) {
        if (isOpen) checkOpen("field " + this, owner);
        this.isOpen = isOpen;
    }
    static void checkOpen(String member, Class<?> owner) {
        if (!Vm.has(Change.INTERNALS_ARE_CLOSED)) return;
        Vm.varies("identity-text");
        throw new InaccessibleObjectException("Unable to make " + member + " accessible: module java.base does not \"opens "
                + owner.getPackageName() + "\" to unnamed module @" + Integer.toHexString(owner.getName().hashCode() >>> 1));
    }
    String getName() { return name; }
    int getModifiers() { return modifiers; }
    Class<?> getDeclaringClass() { return owner; }
    Class<?> getType() { return type; }
    Type getGenericType() { Vm.stop("reflection", owner.getName()); return null; }
    boolean equals(Object other) { return other instanceof JdkField that && owner == that.owner && name.equals(that.name); }
    int hashCode() { return owner.getName().hashCode() ^ name.hashCode(); }
    String toString() {
        String declared = type.getTypeName() + " " + owner.getName() + "." + name;
        return modifiers == 0 ? declared : Modifier.toString(modifiers) + " " + declared;
    }
}

// `HashMap.capacity()`, which is the only such method.
private final class JdkMethod extends Method {
    static Method find(Class<?> owner, String name, Class<?>[] types) {
        boolean isKnown = owner == HashMap.class && name.equals("capacity") && (types == null || types.length == 0);
        return isKnown ? new JdkMethod() : null;
    }
    String jdkClass() { return "java.lang.reflect.Method"; }
    void setAccessible(boolean isOpen) {
        if (isOpen) JdkField.checkOpen(this.toString(), HashMap.class);
        this.isOpen = isOpen;
    }
    Object invoke(Object target, Object... arguments) {
        if (isOpen && target instanceof HashMap<?, ?> map && (arguments == null || arguments.length == 0)) {
            return map.table != null ? map.table.length : map.threshold > 0 ? map.threshold : 16;
        }
        Vm.stop("reflective-misuse", "HashMap.capacity");
        return null;
    }
    String getName() { return "capacity"; }
    int getModifiers() { return Modifier.FINAL; }
    Class<?> getReturnType() { return int.class; }
    Class<?> getDeclaringClass() { return HashMap.class; }
    Class<?>[] getParameterTypes() { return new Class<?>[0]; }
    int getParameterCount() { return 0; }
    Class<?>[] getExceptionTypes() { return new Class<?>[0]; }
    Type getGenericReturnType() { return int.class; }
    Type[] getGenericParameterTypes() { return new Type[0]; }
    boolean equals(Object other) { return other instanceof JdkMethod; }
    int hashCode() { return "java.util.HashMap".hashCode() ^ "capacity".hashCode(); }
    String toString() { return "final int java.util.HashMap.capacity()"; }
}

@Since(9) class InaccessibleObjectException extends RuntimeException;
