package dev.tsubu.systems.internal.matter;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;

/** The bodies of one group: row r is body {@code first() + r}. It copies between the group's columns and the bodies. */
public final class BodyRange {
    /**
     * The speed, in m/s, past which corrections make a particle no faster. They still move it; but a pin that is
     * snatched across the scene then drags its cloth along without also firing it off.
     */
    private static final float FASTEST_CORRECTED = 30;

    /** See {@link Bodies#spaceOf}. */
    int space;

    private final Group group;
    private int first = -1;
    private int count;
    private long removed;
    private List<Component> components = List.of();

    /** Whether the bodies still hold where these rows were at the end of the last step. */
    private boolean continues;

    private int substep;
    private float[] zeros = new float[0];

    /** A group's particles as they were when it was last solved. */
    @Stored("body range")
    record Saved(
            @Stored("group") Group group,
            @Stored("count") int count,
            @Stored("removed") long removed) {}

    BodyRange(Group group) {
        this.group = group;
    }

    BodyRange(Saved saved, int firstBody) {
        group = saved.group;
        first = firstBody;
        count = saved.count;
        removed = saved.removed;
        components = group.components();
    }

    Saved save() {
        return new Saved(group, count, removed);
    }

    boolean isUnchanged() {
        return removed == group.removed() && count == group.count() && components.equals(group.components());
    }

    public Group group() {
        return group;
    }

    public int first() {
        return first;
    }

    /** One past the last body. */
    public int end() {
        return first + count;
    }

    /** Takes its place for this step, and returns whether anything is other than in the last. */
    boolean moveTo(int firstBody) {
        continues = first == firstBody && removed == group.removed() && count == group.count();
        boolean changed = !continues || !components.equals(group.components());
        first = firstBody;
        count = group.count();
        removed = group.removed();
        components = group.components();
        if (zeros.length < count) {
            zeros = new float[count + count / 2];
        }
        Mass.lightest(group);
        return changed;
    }

    void prepare(int index) {
        substep = index;
    }

    void gather(Bodies bodies, int from, int to) {
        float[] data = bodies.data();
        float dt = bodies.dt();
        float[] startX = column(Velocity.START.x());
        float[] startY = column(Velocity.START.y());
        float[] startZ = column(Velocity.START.z());
        float[] velocityX = column(VectorColumn.VELOCITY.x());
        float[] velocityY = column(VectorColumn.VELOCITY.y());
        float[] velocityZ = column(VectorColumn.VELOCITY.z());
        float[] pinned = column(Pin.PINNED);
        if (substep == 0) {
            gatherConstants(data, dt, from, to);
        }
        for (int row = from, at = (first + from) * Bodies.STRIDE; row < to; row++, at += Bodies.STRIDE) {
            if (pinned[row] > 0) {
                carry(data, at, startX[row]);
                carry(data, at + 1, startY[row]);
                carry(data, at + 2, startZ[row]);
            } else {
                // Kick, then drift: a velocity recovered from drift, kick, drift would keep half of gravity at rest.
                data[at + Bodies.START] = startX[row];
                data[at + Bodies.START + 1] = startY[row];
                data[at + Bodies.START + 2] = startZ[row];
                data[at + Bodies.MOVE] = velocityX[row] * dt;
                data[at + Bodies.MOVE + 1] = velocityY[row] * dt;
                data[at + Bodies.MOVE + 2] = velocityZ[row] * dt;
            }
        }
    }

    private void gatherConstants(float[] data, float dt, int from, int to) {
        float[] pinned = column(Pin.PINNED);
        float[] radius = column(Radius.METRES);
        float[] drag = column(FloatColumn.DRAG);
        float[] mass = group.has(Mass.KILOGRAMS) ? column(Mass.KILOGRAMS) : null;
        for (int row = from, at = (first + from) * Bodies.STRIDE; row < to; row++, at += Bodies.STRIDE) {
            // Drag takes as much from a constraint's impulse as from gravity's, or a hanging weight would hang high.
            float resistance = (mass == null ? 1 : mass[row]) * (1 + drag[row] * dt / 2);
            data[at + Bodies.INVERSE_MASS] = pinned[row] > 0 ? 0 : 1 / resistance;
            data[at + Bodies.RADIUS] = radius[row];
        }
    }

    /** A pin that was moved between steps gets there in even parts, so that what it pushes feels its true speed. */
    private void carry(float[] data, int at, float target) {
        float reached = continues || substep > 0 ? data[at + Bodies.START] + data[at + Bodies.MOVE] : target;
        data[at + Bodies.START] = reached;
        data[at + Bodies.MOVE] = (target - reached) / (group.substeps() - substep);
    }

    void scatter(Bodies bodies, int from, int to) {
        for (int axis = 0; axis < group.simulation().dimensions(); axis++) {
            scatter(bodies, axis, from, to);
        }
    }

    private void scatter(Bodies bodies, int axis, int from, int to) {
        float[] data = bodies.data();
        float[] surplus = bodies.surplus;
        boolean impacts = bodies.surplusUsed;
        float perSecond = 1 / bodies.dt();
        float[] position = column(VectorColumn.POSITION.axis(axis));
        float[] velocity = column(VectorColumn.VELOCITY.axis(axis));
        float[] acceleration = column(VectorColumn.ACCELERATION.axis(axis));
        int offset = first;
        for (int row = from; row < to; row++) {
            int at = (offset + row) * Bodies.STRIDE + axis;
            float move = data[at + Bodies.MOVE];
            float corrected = move * perSecond;
            float impact = impacts ? surplus[3 * (offset + row) + axis] : 0;
            if (impact != 0) {
                corrected += impact;
                surplus[3 * (offset + row) + axis] = 0;
            } else if (Math.abs(corrected) > FASTEST_CORRECTED) {
                corrected = Math.copySign(
                        Math.min(Math.abs(corrected), Math.max(FASTEST_CORRECTED, Math.abs(velocity[row]))), corrected);
            }
            position[row] = data[at + Bodies.START] + move;
            // To a collider this push is one more force, and not a speed to bounce back.
            acceleration[row] += (corrected - velocity[row]) * perSecond;
            velocity[row] = corrected;
        }
    }

    /** Returns the column, or zeros if the group has none, as for z in 2D. */
    public float[] column(FloatColumn column) {
        return group.has(column) ? group.floats(column) : zeros;
    }
}
