package dev.tsubu.systems.emit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The births, deaths or hits of parents for which children are due. */
final class Cues {
    private final List<Cue> cues = new ArrayList<>(0);
    private int count;

    /** Where and how a parent was. */
    static final class Cue {
        final Vector3f position = new Vector3f();
        final Vector3f velocity = new Vector3f();

        /** Zero unless it is a hit. */
        final Vector3f normal = new Vector3f();

        /** The share of the step at which it happened. */
        float moment;

        int family;
    }

    /** Returns a cue, perhaps a used one, for the caller to fill. */
    Cue add() {
        if (count == cues.size()) {
            cues.add(new Cue());
        }
        return cues.get(count++);
    }

    Cue select(int index) {
        return cues.get(index);
    }

    int count() {
        return count;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        count = 0;
    }
}
