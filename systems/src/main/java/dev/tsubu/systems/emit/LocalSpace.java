package dev.tsubu.systems.emit;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.Course;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** How each instance of a {@link EffectRun} moved and turned in this step, for the particles that go with it. */
@Stored("local space")
final class LocalSpace {
    private static final int FROM = 0;
    private static final int TO = 3;
    private static final int JUMP = 6;
    private static final int TURN = 9;

    private final transient Lookup table = new Lookup(18);
    private final transient Vector3f vector = new Vector3f();
    private final transient Matrix3f turn = new Matrix3f();

    // Whether any instance has ever done so. Until then the formula leaves that part out.
    @Stored("moved")
    private boolean moved;

    @Stored("turned")
    private boolean turned;

    /** Returns a vector in the axes that a line holds from this field on. */
    static Vec transform(Lookup.Line line, int field, Vec local) {
        return IntStream.range(0, local.dimensions())
                .mapToObj(axis -> line.vec(field + 3 * axis, local.dimensions()).mul(local.get(axis)))
                .reduce(Vec::add)
                .orElseThrow();
    }

    void note(Instance instance) {
        boolean turns = !instance.axes.equals(instance.lastAxes);
        turned |= turns;
        moved |= turns || !instance.lastPosition.equals(instance.path.stepEnd());
        table.set(instance.slot, FROM, instance.lastPosition);
        table.set(instance.slot, TO, instance.path.stepEnd());
        table.set(instance.slot, JUMP, instance.path.stepStart().sub(instance.lastPosition, vector));
        if (turns) {
            instance.lastAxes.transpose(turn).mulLocal(instance.axes);
        } else {
            turn.identity();
        }
        for (int axis = 0; axis < 3; axis++) {
            table.set(instance.slot, TURN + 3 * axis, turn.getColumn(axis, vector));
        }
    }

    void define(Particle p) {
        Settings<LocalSpace> space = p.settings(this);
        if (!space.choice(c -> c.moved)) {
            return;
        }
        Lookup.Line line = p.has(Owner.SLOT) ? table.line(p.get(Owner.SLOT)) : table.line(0);
        Vec from = line.vec(FROM, p.dimensions());
        Vec shift = line.vec(TO, p.dimensions()).sub(from);
        if (space.choice(c -> c.turned)) {
            Vec arm = p.position().sub(from);
            shift = shift.add(transform(line, TURN, arm).sub(arm));
            Stream.of(VectorColumn.VELOCITY, Course.HEADING)
                    .filter(p::has)
                    .forEach(column -> p.set(column, transform(line, TURN, p.get(column))));
        }
        p.setPosition(p.position().add(shift));
        if (p.has(VectorColumn.PREVIOUS_POSITION)) {
            p.set(
                    VectorColumn.PREVIOUS_POSITION,
                    p.get(VectorColumn.PREVIOUS_POSITION).add(line.vec(JUMP, p.dimensions())));
        }
    }
}
