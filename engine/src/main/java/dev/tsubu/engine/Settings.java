package dev.tsubu.engine;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.plan.Assumptions;
import dev.tsubu.engine.internal.plan.Terms;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A component's settings as a formula sees them. They are read anew each step, so changing one compiles nothing.
 *
 * @param <C> the component
 */
public final class Settings<C> {
    /** Reads a float. */
    @FunctionalInterface
    public interface ToFloat<C> {
        float read(C component);
    }

    private static final int LONGEST_SIDE = 32;

    private final C component;
    private final int dimensions;
    private final Assumptions assumptions;
    private final @Nullable Handle entity;

    Settings(C component, int dimensions, Assumptions assumptions) {
        this(component, dimensions, assumptions, null);
    }

    private Settings(C component, int dimensions, Assumptions assumptions, @Nullable Handle entity) {
        this.entity = entity;
        this.component = component;
        this.dimensions = dimensions;
        this.assumptions = assumptions;
    }

    /** Returns the same, as those of this entity. */
    Settings<C> of(Handle owner) {
        return new Settings<>(component, dimensions, assumptions, owner);
    }

    /** In a {@link FieldSystem}: the field's entity. The formula is defined again whenever that has other components. */
    public Handle entity() {
        if (entity == null) {
            throw new IllegalStateException("Only the settings that a FieldSystem is given know their entity");
        }
        return entity;
    }

    public Scalar scalar(ToFloat<C> setting) {
        return Terms.scalar(Node.uniform(Op.UNIFORM_FLOAT, () -> Float.floatToRawIntBits(setting.read(component))));
    }

    /** Reads a vector, without its z in 2D. */
    public Vec vec(Function<C, Vector3fc> setting) {
        return Vec.of(dimensions, axis -> scalar(c -> setting.apply(c).get(axis)));
    }

    /**
     * Reads a square table, stored line by line, and returns the line that a particle's own number chooses. With {@link
     * Neighbour#choose} that gives a value for each pair of kinds.
     */
    public List<Scalar> line(Function<C, float[]> table, Bits number) {
        int length = choice(c -> table.apply(c).length);
        int side = (int) Math.round(Math.sqrt(length));
        if (side == 0 || side * side != length || side > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "A table has " + length + " values but must be a square, of 1 to " + LONGEST_SIDE + " on a side");
        }
        return IntStream.range(0, side)
                .mapToObj(place -> number.choose(IntStream.range(0, side)
                        .mapToObj(line -> scalar(c -> table.apply(c)[line * side + place]))
                        .toList()))
                .toList();
    }

    public Mask flag(Predicate<C> setting) {
        return scalar(c -> setting.test(c) ? 1 : 0).greaterThan(0);
    }

    public Bits bits(ToIntFunction<C> setting) {
        return Terms.sharedBits(() -> setting.applyAsInt(component));
    }

    /**
     * Returns a setting as it is now, for Java code to decide the formula's form by. The formula is defined again
     * whenever the setting is no longer equal to that, so it should be immutable and change seldom.
     */
    public <T extends @Nullable Object> T choice(Function<C, T> setting) {
        T chosen = setting.apply(component);
        assumptions.add(() -> Objects.equals(chosen, setting.apply(component)));
        return chosen;
    }
}
