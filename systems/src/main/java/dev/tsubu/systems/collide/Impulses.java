package dev.tsubu.systems.collide;

import dev.tsubu.engine.Cells;
import dev.tsubu.engine.Code;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.motion.Mass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sums the impulse and the torque that each measured collider takes in a step. The sums are integers, so no order of particles
 * or threads changes a bit. To suit any units there is one for each sixteen powers of two, and an amount goes to its own.
 */
final class Impulses {
    /** The most colliders that can be measured at once. */
    static final int MOST = Cells.LONGEST_SIDE;

    private static final int BANDS = 16;
    private static final int VALUES = 6;

    /** The colliders that one particle can push in a substep. Any more are not told. */
    private static final int PUSHED = 3;

    /** For each band, each value and each collider. It grows, and the formulas are then defined again. */
    private Cells sums = new Cells(BANDS, VALUES, 16, 1);

    private final List<Entry> measured = new ArrayList<>();

    /** Gives a slot to each of the entries that is measured. */
    void assign(List<Entry> entries) {
        measured.clear();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.takeSlot(entry.collider.measured ? measured.size() : -1);
            if (entry.collider.measured) {
                measured.add(entry);
            }
        }
        if (measured.size() > sums.count(2)) {
            int count = (int) new Range(0, MOST, "").check("The number of measured colliders", measured.size());
            sums.leaveDevice();
            sums = new Cells(BANDS, VALUES, Math.min(MOST, 2 * count), 1);
        }
    }

    /** Hands the step's sums to the colliders, and starts again from zero. */
    void settle() {
        if (!measured.isEmpty()) {
            sums.settle(1);
        }
        for (int slot = 0; slot < measured.size(); slot++) {
            Collider collider = measured.get(slot).collider;
            collider.impulse.set(take(slot, 0), take(slot, 1), take(slot, 2));
            collider.torque.set(take(slot, 3), take(slot, 4), take(slot, 5));
        }
    }

    private float take(int slot, int value) {
        double total = 0;
        for (int band = 0; band < BANDS; band++) {
            float sum = sums.get(band, value, slot, 0);
            if (sum != 0) {
                total += Math.scalb((double) sum, 16 * (band - BANDS / 2) - 23);
                sums.set(band, value, slot, 0, 0);
            }
        }
        return (float) total;
    }

    /** The part of a procedure that notes what a particle does to the colliders, and deposits that at its end. */
    static final class Notes {
        private final Code code;
        private final Variable mass;

        /** For each collider: its slot plus one, or zero; then the impulse and the torque, as far as they are in the space. */
        private final List<List<Variable>> pushes;

        private final int[] values;

        Notes(Code code) {
            this.code = code;
            values = code.dimensions() == 2 ? new int[] {0, 1, 5} : new int[] {0, 1, 2, 3, 4, 5};
            mass = code.input(p ->
                    Mass.of(p).mul(p.settings(p.group().simulation()).scalar(all -> all.isRunningAhead() ? 0 : 1)));
            pushes = Stream.generate(() -> code.outputs(1 + values.length, this::deposit))
                    .limit(PUSHED)
                    .toList();
        }

        /** Notes that a collider changed the velocity of a particle that was at a place. */
        void add(Pose pose, Vec place, Vec change) {
            Scalar mark = pose.line().scalar(Line.SLOT).add(1);
            code.when(mark.greaterThan(0), () -> {
                Vec impulse = change.mul(mass.get().negate());
                Vec torque = Vec.of(3, place.sub(pose.origin())::get).cross(impulse);
                addTo(0, mark, value -> value < 3 ? impulse.get(value) : torque.get(value - 3));
            });
        }

        private void addTo(int number, Scalar mark, IntFunction<Scalar> amount) {
            if (number < PUSHED) {
                List<Variable> push = pushes.get(number);
                code.when(
                        push.get(0).get().equalTo(0).or(push.get(0).get().equalTo(mark)),
                        () -> {
                            push.get(0).set(mark);
                            IntStream.range(0, values.length)
                                    .forEach(i -> push.get(1 + i)
                                            .set(push.get(1 + i).get().add(amount.apply(values[i]))));
                        },
                        () -> addTo(number + 1, mark, amount));
            }
        }

        private void deposit(Particle p, List<Scalar> push) {
            Cells sums = BounceSystem.viewOf(p).choice(view -> view.impulses.sums);
            Bits first = push.get(0).sub(1).max(0).round().mul(sums.stride(2));
            for (int i = 0; i < values.length; i++) {
                // In units of the least digit that a float of its band can have, it is a whole number below 2³⁹.
                Scalar units = push.get(1 + i).mul(0x1p23f);
                Scalar band = Scalar.of(BANDS / 2f);
                for (int bands = 4; bands > 0; bands /= 2) {
                    Mask large = units.abs().atLeast(Math.scalb(1f, 16 * bands + 23));
                    Mask small = units.abs().lessThan(Math.scalb(1f, 39 - 16 * bands));
                    units = units.mul(large.select(
                            Scalar.of(Math.scalb(1f, -16 * bands)), small.select(Math.scalb(1f, 16 * bands), 1)));
                    band = band.add(large.select(Scalar.of(bands), small.select(-bands, 0)));
                }
                sums.deposit(p, first.add(band.round()).add(values[i] * sums.stride(1)), 0, units);
            }
        }
    }
}
