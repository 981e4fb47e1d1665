package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Procedure;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.motion.Radius;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets some columns to a sum, with a term for each surface of the colliders that is near a particle. Solids that are flush or overlap
 * count as the one surface that they form, and a corner as two or three. It needs the {@link BounceSystem}.
 */
public final class SurfaceSum {
    private final float reach;
    private final Terms terms;
    private final Map<Kinds, Procedure> procedures = new ConcurrentHashMap<>();

    /** What one surface adds. */
    @FunctionalInterface
    public interface Terms {
        /**
         * Gives each amount, which must be zero beyond the reach, to {@code add} with its column.
         *
         * @param clearance from the particle's own surface
         * @param normal the direction away from the collider
         */
        void write(Scalar clearance, Vec normal, Scalar radius, BiConsumer<FloatColumn, Scalar> add);
    }

    /** Takes the greatest clearance that counts, in radii of the particle. */
    public SurfaceSum(float reach, Terms terms) {
        this.reach = reach;
        this.terms = terms;
    }

    /** Writes the sum into a formula on a group that moves and has a {@link Radius}. */
    public void define(Particle p) {
        Surroundings around = new Surroundings(p, BounceSystem.viewOf(p));
        Scalar radius = Radius.of(p);
        Map<FloatColumn, Scalar> sums = new LinkedHashMap<>();
        for (Surroundings.Slot slot : around.slots) {
            terms.write(
                    slot.distance(p.position(), p.timeLeft()).sub(radius),
                    slot.line.vec(Line.SHAPE, p.dimensions()),
                    radius,
                    (column, amount) -> sums.put(
                            column, sums.getOrDefault(column, Scalar.of(0)).add(amount)));
        }
        sums.forEach(p::set);
        if (around.mayHaveOthers()) {
            around.run(
                    around.kinds.procedure(procedures, (code, kinds) -> new Nearest(code, kinds).sum()),
                    around.roomAround(p.position(), p.position(), radius.mul(1 + reach))
                            .atMost(0));
        }
    }

    /**
     * Takes the nearest surface, and then the nearest that stands in front of those so far, once for each dimension. If they are all
     * planes that have slots, the vector loop's sum stands.
     */
    private final class Nearest {
        private final Code code;
        private final Walk walk;
        private final Variable radius;
        private final Variable skin;
        private final Variable distance;
        private final VecVariable normal;

        /** 1 if the nearest so far is not a plane, and if any that was taken has no slot. */
        private final Variable isOther;

        private final Variable anyOther;
        private final Map<FloatColumn, Variable> sums = new LinkedHashMap<>();

        /** Of each surface so far; the normals of those to come are zero. */
        private final List<VecVariable> normals;

        private final List<Variable> distances;

        Nearest(Code code, Kinds kinds) {
            this.code = code;
            walk = new Walk(code, kinds);
            radius = code.input(Radius::of);
            skin = code.input(p -> Reach.of(p, BounceSystem.viewOf(p)).skin());
            distance = code.variable();
            normal = code.vector();
            isOther = code.variable();
            anyOther = code.input(p -> BounceSystem.viewOf(p).scalar(v -> v.table.planes.overflows ? 1 : 0));
            normals = Stream.generate(code::vector).limit(code.dimensions() - 1).toList();
            distances =
                    Stream.generate(code::variable).limit(code.dimensions() - 1).toList();
        }

        void sum() {
            Vec position = code.column(VectorColumn.POSITION).get();
            Scalar seconds = code.input(Particle::timeLeft).get();
            Scalar margin = radius.get().mul(1 + reach);
            walk.from.set(position);
            walk.to.set(position);
            walk.fromSeconds.set(seconds);
            walk.toSeconds.set(seconds);
            walk.margin.set(margin);
            walk.above.set(radius.get().mul(0.5f));
            normals.forEach(each -> each.set(position.map(axis -> Scalar.of(0))));
            distances.forEach(each -> each.set(margin));
            Runnable search = walk.subroutine(this::test);
            Runnable add = code.subroutine(this::add);
            sums.values().forEach(sum -> sum.set(0));
            Variable left = code.variable(Scalar.of(code.dimensions()));
            code.repeat(() -> left.get().greaterThan(0), () -> {
                distance.set(margin);
                walk.begin();
                search.run();
                left.set(left.get().sub(1));
                code.when(distance.get().lessThan(margin), add, () -> left.set(0));
            });
            code.when(
                    anyOther.get().greaterThan(0),
                    () -> sums.forEach((column, sum) -> code.column(column).set(sum.get())));
        }

        private void test(Part part) {
            Face face = part.nearest().apply(walk.end.get());
            code.when(face.distance().lessThan(distance.get()), () -> {
                Vec outward = walk.pose().directionToWorld(face.normal());
                Mask inFront = IntStream.range(0, normals.size())
                        .mapToObj(i -> distances
                                .get(i)
                                .get()
                                .sub(face.distance()
                                        .mul(outward.dot(normals.get(i).get())))
                                .greaterThan(skin.get()))
                        .reduce(Mask::and)
                        .orElseThrow();
                code.when(inFront.and(part.isOpen().apply(face)), () -> {
                    distance.set(face.distance());
                    normal.set(outward);
                    isOther.set(part.form() == Part.Form.FLAT ? 0 : 1);
                });
            });
        }

        /** A surface counts by how far it turns from those before: in full at a right angle. */
        private void add() {
            Vec outward = normal.get();
            Scalar share = normals.stream()
                    .map(earlier -> outward.dot(earlier.get()).complement())
                    .reduce(Scalar.of(1), Scalar::min);
            terms.write(distance.get().sub(radius.get()), outward, radius.get(), (column, amount) -> {
                Variable sum = sums.computeIfAbsent(column, absent -> code.variable());
                sum.set(sum.get().add(amount.mul(share)));
            });
            anyOther.set(anyOther.get().max(isOther.get()));
            for (int i = normals.size() - 1; i >= 0; i--) {
                normals.get(i).set(i == 0 ? outward : normals.get(i - 1).get());
                distances
                        .get(i)
                        .set(i == 0 ? distance.get() : distances.get(i - 1).get());
            }
        }
    }
}
