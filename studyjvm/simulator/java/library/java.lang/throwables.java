// Throwable and its subclasses. Native code relies on the order of Throwable's first four fields.

class Throwable implements Serializable {
    private static final Throwable[] NONE_SUPPRESSED = {};
    private Object backtrace;
    private String detailMessage;
    private Throwable cause;
    private Object stackTrace;
    private List<Throwable> suppressedExceptions;
    // No constructor runs for an exception that the JVM itself raises.
    private boolean hasCause, isConstructed, ignoresSuppressed;
    Throwable() { isConstructed = true; fillInStackTrace(); }
    Throwable(String message) { detailMessage = message; isConstructed = true; fillInStackTrace(); }
    Throwable(String message, Throwable cause) { this(message); this.cause = cause; hasCause = true; }
    Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    protected Throwable(String message, Throwable cause, boolean keepsSuppressed, boolean hasTrace) {
        detailMessage = message;
        this.cause = cause;
        hasCause = isConstructed = true;
        ignoresSuppressed = !keepsSuppressed;
        if (hasTrace) fillInStackTrace();
    }
    private native void record();
    private native String frames(Throwable enclosing, String indent, boolean mayHaveGaps);
    private native String frameAt(int index);
    StackTraceElement[] getStackTrace() {
        List<StackTraceElement> all = new ArrayList<>();
        for (String each; (each = frameAt(all.size())) != null; ) all.add(new StackTraceElement(each));
        return all.toArray(new StackTraceElement[0]);
    }
    Throwable fillInStackTrace() { record(); return this; }
    String getMessage() {
        if (detailMessage == null && !isConstructed) noteMissingMessage();
        return detailMessage;
    }
    // The JVM's message for a fault inside the JDK names the JDK's own variables, or arraycopy's bounds.
    private void noteMissingMessage() {
        boolean isOfCopy = this instanceof ArrayStoreException || this instanceof ArrayIndexOutOfBoundsException;
        boolean isWorded = this instanceof NullPointerException
                ? Vm.has(Change.HELPFUL_NULL_MESSAGES) : isOfCopy && Vm.has(Change.INDEX_MESSAGE);
        boolean startsInJdk = isWorded && frames(null, "", true).startsWith("\tat <");
        if (startsInJdk) Vm.varies("missing-message");
    }
    String getLocalizedMessage() { return getMessage(); }
    Throwable getCause() { return cause; }
    Throwable initCause(Throwable cause) {
        if (hasCause) {
            throw new IllegalStateException("Can't overwrite cause with "
                    + Objects.toString(cause, "a null"), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        hasCause = true;
        this.cause = cause;
        return this;
    }
    final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (ignoresSuppressed) return;
        if (suppressedExceptions == null) suppressedExceptions = new ArrayList<>(1);
        suppressedExceptions.add(other);
    }
    final Throwable[] getSuppressed() {
        return suppressedExceptions == null
                ? NONE_SUPPRESSED : suppressedExceptions.toArray(new Throwable[0]);
    }
    String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }
    void printStackTrace() { printStackTrace(System.err); }
    void printStackTrace(PrintStream stream) { print(stream, null, "", ""); }
    private void print(PrintStream stream, Throwable enclosing, String indent, String caption) {
        stream.print(indent);
        stream.print(caption);
        stream.println(this);
        stream.print(frames(enclosing, indent, stream.isError));
        if (suppressedExceptions != null) {
            for (Throwable each : suppressedExceptions) {
                each.print(stream, this, indent + "\t", "Suppressed: ");
            }
        }
        if (getCause() != null) getCause().print(stream, this, indent, "Caused by: ");
    }
}

final class StackTraceElement implements Serializable {
    private final String place;
    private StackTraceElement(String place) { this.place = place; }
    private String method() { return place.substring(0, place.indexOf('(')); }
    String getClassName() { return method().substring(0, method().lastIndexOf('.')); }
    String getMethodName() { return method().substring(method().lastIndexOf('.') + 1); }
    String getFileName() { return place.substring(place.indexOf('(') + 1, place.indexOf(':')); }
    int getLineNumber() {
        return Integer.parseInt(place.substring(place.indexOf(':') + 1, place.length() - 1));
    }
    String toString() { return place; }
    boolean equals(Object other) {
        return other instanceof StackTraceElement that && place.equals(that.place);
    }
    int hashCode() { Vm.refuse("StackTraceElement.hashCode()"); return 0; }
}

class AssertionError extends Error {
    AssertionError() { }
    AssertionError(Object detail) {
        super(String.valueOf(detail));
        if (detail instanceof Throwable cause) initCause(cause);
    }
    AssertionError(String message, Throwable cause) { super(message, cause); }
}

class ExceptionInInitializerError extends LinkageError {
    ExceptionInInitializerError(String message) { super(message); initCause(null); }
    ExceptionInInitializerError(Throwable cause) { initCause(cause); }
    Throwable getException() { return getCause(); }
}

class ClassNotFoundException extends ReflectiveOperationException {
    ClassNotFoundException() { this(null); }
    ClassNotFoundException(String message) { this(message, null); }
    ClassNotFoundException(String message, Throwable cause) { super(message, cause); }
}

// Each of these has the usual constructors, which model/library.py writes out.

@WithCause @WithSwitches class Exception extends Throwable;
@WithCause @WithSwitches class Error extends Throwable;
@WithCause @WithSwitches class RuntimeException extends Exception;
@WithCause class IllegalArgumentException extends RuntimeException;
@WithCause class IllegalStateException extends RuntimeException;
@WithCause class UnsupportedOperationException extends RuntimeException;
@WithCause class SecurityException extends RuntimeException;
@WithCause class ReflectiveOperationException extends Exception;
@WithCause abstract class VirtualMachineError extends Error;
@WithCause class InternalError extends VirtualMachineError;
class OutOfMemoryError extends VirtualMachineError;
class StackOverflowError extends VirtualMachineError;
class LinkageError extends Error;
class NoClassDefFoundError extends LinkageError;
class IncompatibleClassChangeError extends LinkageError;
class AbstractMethodError extends IncompatibleClassChangeError;
class IllegalAccessError extends IncompatibleClassChangeError;
class InstantiationError extends IncompatibleClassChangeError;
class NoSuchFieldError extends IncompatibleClassChangeError;
class NoSuchMethodError extends IncompatibleClassChangeError;
class ClassFormatError extends LinkageError;
class UnsatisfiedLinkError extends LinkageError;
class VerifyError extends LinkageError;
class UnknownError extends VirtualMachineError;
class InstantiationException extends ReflectiveOperationException;
class IllegalAccessException extends ReflectiveOperationException;
class NoSuchMethodException extends ReflectiveOperationException;
class NoSuchFieldException extends ReflectiveOperationException;
class CloneNotSupportedException extends Exception;
class InterruptedException extends Exception;
class ArithmeticException extends RuntimeException;
class ArrayStoreException extends RuntimeException;
class ClassCastException extends RuntimeException;
class IllegalMonitorStateException extends RuntimeException;
class IllegalThreadStateException extends IllegalArgumentException;
class IndexOutOfBoundsException extends RuntimeException;
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException;
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException;
class NegativeArraySizeException extends RuntimeException;
class NullPointerException extends RuntimeException;
class NumberFormatException extends IllegalArgumentException;
@Since(21) class MatchException extends RuntimeException;
