package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Procedure;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A set of {@link Kind}s, in a simulation of so many dimensions: all that the form of a formula depends on.
 *
 * @param distances the formulas of the {@link Solid.Distance}s, each of which is a kind of its own
 */
record Kinds(int dimensions, int bits, List<Function<Vec, Scalar>> distances) {
    /** Returns these and some more, given all the simulation's formulas so far. */
    Kinds and(int more, List<Function<Vec, Scalar>> formulas) {
        boolean moreFormulas = (more & Kind.FORMULA.bit()) != 0 && formulas.size() > distances.size();
        return (more & ~bits) == 0 && !moreFormulas
                ? this
                : new Kinds(dimensions, bits | more, moreFormulas ? List.copyOf(formulas) : distances);
    }

    boolean has(Kind kind) {
        return (bits & kind.bit()) != 0;
    }

    boolean isEmpty() {
        return bits == 0;
    }

    /** Whether one floor that bounces is all there has been. */
    boolean isFloorAlone() {
        return bits == (Kind.PLANE.bit() | Kind.FLOOR.bit());
    }

    boolean hasBounded() {
        return lines().anyMatch(Kind::isBounded);
    }

    Stream<Kind> lines() {
        return Arrays.stream(Kind.values()).filter(kind -> kind.isLine() && has(kind));
    }

    /**
     * Returns a procedure for them, from those that all simulations share so that the JVM compiles each once. One with a user's
     * formula is not kept there, since it would keep that user's classes for ever.
     */
    Procedure procedure(Map<Kinds, Procedure> shared, BiConsumer<Code, Kinds> definition) {
        Kinds key = new Kinds(
                dimensions,
                bits & ~(Kind.FLOOR.bit() | Kind.WALLS.bit() | Kind.ROOM.bit() | Kind.SLOPES.bit()),
                distances);
        Function<Kinds, Procedure> write = kinds -> new Procedure(dimensions, code -> definition.accept(code, kinds));
        return distances.isEmpty() ? shared.computeIfAbsent(key, write) : write.apply(key);
    }
}
