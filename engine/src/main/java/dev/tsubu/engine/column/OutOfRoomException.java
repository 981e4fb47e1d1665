package dev.tsubu.engine.column;

import java.util.Locale;

/** A group was asked to hold more particles than memory allows. It keeps those that it had. */
public final class OutOfRoomException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** For a count that could never fit. */
    public OutOfRoomException(String group, long wanted, long most) {
        super(String.format(
                Locale.ROOT, "%,d particles do not fit in '%s': at most %,d do, %s", wanted, group, most, advice()));
    }

    /** For a count that does not fit beside what else is in memory. */
    public OutOfRoomException(String group, long wanted) {
        super(String.format(Locale.ROOT, "%,d particles do not fit in group '%s' %s", wanted, group, advice()));
    }

    /** For a count that does not fit in something other than the heap. */
    public OutOfRoomException(String group, long wanted, String where) {
        super(String.format(
                Locale.ROOT, "%,d particles of '%s' do not fit in %s; ask for fewer", wanted, group, where));
    }

    /** For something other than a group's columns, such as "The snapshot", that did not fit. */
    public OutOfRoomException(String what, OutOfMemoryError cause) {
        super(what + " does not fit " + advice("free some memory"), cause);
    }

    private static String advice() {
        return advice("ask for fewer");
    }

    /** Returns the size of the heap and the remedies, for the end of a message. */
    public static String advice(String remedy) {
        return String.format(
                Locale.ROOT,
                "in a heap of %,d MB; %s, or raise the heap with -Xmx",
                Runtime.getRuntime().maxMemory() >> 20,
                remedy);
    }
}
