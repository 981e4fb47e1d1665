package dev.tsubu.systems.emit;

import dev.tsubu.engine.state.Stored;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The births, deaths or hits of parents for which children are due. */
@Stored("cues")
final class Cues {
    private final transient List<Cue> cues = new ArrayList<>(0);
    private transient int count;

    /** Where and how a parent was. */
    @Stored("cue")
    static final class Cue {
        @Stored("position")
        final Vector3f position = new Vector3f();

        @Stored("velocity")
        final Vector3f velocity = new Vector3f();

        /** Zero unless it is a hit. */
        @Stored("normal")
        final Vector3f normal = new Vector3f();

        /** The share of the step at which it happened. */
        @Stored("moment")
        float moment;

        @Stored("family")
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

    @Stored("cues")
    List<Cue> save() {
        return List.copyOf(cues.subList(0, count));
    }

    @Stored("cues")
    void load(List<Cue> saved) {
        cues.clear();
        cues.addAll(saved);
        count = saved.size();
    }
}
