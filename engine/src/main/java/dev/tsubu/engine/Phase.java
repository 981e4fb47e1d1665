package dev.tsubu.engine;

import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.state.Stored;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part of the step, and the first thing that systems are ordered by. The phases from {@link #DRIFT} to {@link #LIFE}
 * repeat for each substep.
 */
@Stored(value = "phase", form = Stored.Form.CODE)
public final class Phase implements Comparable<Phase> {
    /** The pointer, scripts and whatever else changes settings. */
    public static final Phase INPUT = new Phase("input", 0, 1, Section.BEFORE);

    /** Births. */
    public static final Phase EMIT = new Phase("emit", 1, 1, Section.BEFORE);

    /** The first half of the move, so that forces act at the midpoint. */
    public static final Phase DRIFT = new Phase("drift", 2, 1, Section.SUBSTEP);

    /** Whatever adds to acceleration or drag. */
    public static final Phase FORCES = new Phase("forces", 3, 1, Section.SUBSTEP);

    /** The change of velocity, and the second half of the move. */
    public static final Phase MOVE = new Phase("move", 4, 1, Section.SUBSTEP);

    /** Whatever corrects position and velocity: bounces, pins, limits. */
    public static final Phase COLLIDE = new Phase("collide", 5, 1, Section.SUBSTEP);

    /** Ageing and death. The dead are removed after its last substep. */
    public static final Phase LIFE = new Phase("life", 6, 1, Section.SUBSTEP);

    /** Game rules, and whatever reads the finished step. */
    public static final Phase RULES = new Phase("rules", 7, 1, Section.AFTER);

    private final String name;
    private final double rank;

    /** The distance to its siblings, inside which the phases derived from it stay. */
    private final double room;

    final Section section;

    private Phase(String name, double rank, double room, Section section) {
        this.name = name;
        this.rank = rank;
        this.room = room;
        this.section = section;
    }

    /** Makes a phase that comes just after {@code other}, and repeats if that does. Two in one place go by name. */
    public static Phase after(Phase other, String name) {
        return new Phase(name, other.rank + other.room / 4, other.room / 4, other.section);
    }

    /** Makes a phase that comes just before {@code other}, and repeats if that does. */
    public static Phase before(Phase other, String name) {
        return new Phase(name, other.rank - other.room / 4, other.room / 4, other.section);
    }

    @Override
    public int compareTo(Phase other) {
        return rank != other.rank ? Double.compare(rank, other.rank) : name.compareTo(other.name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phase phase && compareTo(phase) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, rank);
    }

    @Override
    public String toString() {
        return name;
    }
}
