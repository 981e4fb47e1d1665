package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.internal.matter.Room;
import dev.tsubu.systems.motion.Mass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The working copy of all bodies, in units in which a typical distance and the sum of the sources are about 1. So the
 * fourth power of a distance fits a float, whatever units the simulation has.
 */
final class Sources {
    /** A body is x, y, z and its source. */
    static final int STRIDE = 4;

    static final int SOURCE = 3;

    /** No distance is less, so that its inverse fourth power is finite. It is under a float's last bit at 1. */
    private static final float LEAST_SOFTENING = 0x1p-26f;

    /** No coordinate is greater, so that its square is finite. The pull from so far is nothing. */
    private static final float FARTHEST = 0x1p60f;

    private static final int TASK = 4096;

    float[] bodies = new float[0];

    /** For each body, its number among the {@link Members}. Sorting moves the two together. */
    int[] numbers = new int[0];

    /** Room as large as {@link #bodies}: first for sorting, and then for the field at each body, by its number. */
    float[] spare = new float[0];

    int[] spareNumbers = new int[0];
    int count;
    int dimensions;
    float softeningSquared;

    /** The size of the box that repeats, on each axis; or 0. */
    final float[] period = new float[3];

    private final Members members;
    private final Survey survey;
    private final Substep.Task gather = (task, worker) -> visit(task, true);
    private final Substep.Task scatter = (task, worker) -> visit(task, false);
    private final float[] somewhere = new float[3];
    private final float[] located = new float[STRIDE];
    private MemberArrays[] columns = new MemberArrays[0];

    /** The inverse of the unit of length. It is a power of two, so that scaling rounds nothing. */
    private float perLength;

    private double perSource;

    /** A member's arrays, which only the calling thread may ask its group for. */
    private static final class MemberArrays {
        final float[][] position = new float[3][];
        final float[][] acceleration = new float[3][];
        float @Nullable [] sources;
        float @Nullable [] masses;
        boolean moves;
    }

    Sources(Members members, Survey survey) {
        this.members = members;
        this.survey = survey;
    }

    void gather(Substep substep) {
        count = members.count();
        dimensions = members.groups.get(0).simulation().dimensions();
        bodies = Room.of(bodies, Math.multiplyExact(count, STRIDE));
        spare = Room.of(spare, count * STRIDE);
        numbers = Room.of(numbers, count);
        spareNumbers = Room.of(spareNumbers, count);
        perLength = Math.scalb(1f, Math.max(-126, Math.min(126, -Math.getExponent(survey.length))));
        perSource = 1 / survey.total;
        float softening = Math.max(LEAST_SOFTENING, scaled((float) survey.softening));
        softeningSquared = softening * softening;
        for (int axis = 0; axis < 3; axis++) {
            somewhere[axis] = (float) survey.somewhere().get(axis);
            period[axis] = scaled(members.wrapping.period[axis]);
        }
        findColumns(substep);
        substep.parallel((count + TASK - 1) / TASK, 50L * count, gather);
        weighNewborn();
    }

    /** A body that was born during this step feels the others for a share of it, and so they feel that share of the body. */
    private void weighNewborn() {
        for (int member = 0; member < columns.length; member++) {
            Group group = members.groups.get(member);
            int start = members.start(member);
            for (int row = group.firstNewborn(); start + row < members.start(member + 1); row++) {
                bodies[(start + row) * STRIDE + SOURCE] *= 1 - group.birthMoment(row);
            }
        }
    }

    boolean wraps() {
        return period[0] > 0;
    }

    /** Adds the field to the groups' acceleration. */
    void scatter(Substep substep) {
        substep.parallel((count + TASK - 1) / TASK, 50L * count, scatter);
    }

    /** The number of bodies that the field acts on. */
    int moving() {
        int moving = 0;
        for (int member = 0; member < columns.length; member++) {
            moving += movingIn(member);
        }
        return moving;
    }

    /** Writes the place of one of those to an element of an array for each axis, and returns its number. */
    int locate(int amongMoving, float[][] places, int at) {
        int member = 0;
        int row = amongMoving;
        while (row >= movingIn(member)) {
            row -= movingIn(member++);
        }
        gather(columns[member], row, located, 0);
        for (int axis = 0; axis < 3; axis++) {
            places[axis][at] = located[axis];
        }
        return members.start(member) + row;
    }

    private int movingIn(int member) {
        return columns[member].moves ? members.start(member + 1) - members.start(member) : 0;
    }

    private void findColumns(Substep substep) {
        if (columns.length != members.groups.size()) {
            columns = new MemberArrays[members.groups.size()];
            Arrays.setAll(columns, member -> new MemberArrays());
        }
        for (int member = 0; member < columns.length; member++) {
            Group group = members.groups.get(member);
            MemberArrays own = columns[member];
            own.moves = group.has(VectorColumn.VELOCITY) && substep.index() < group.substeps() && !group.isAsleep();
            own.sources = group.has(members.source) ? group.floats(members.source) : null;
            own.masses = group.has(Mass.KILOGRAMS) ? group.floats(Mass.KILOGRAMS) : null;
            for (int axis = 0; axis < dimensions; axis++) {
                own.position[axis] = group.floats(VectorColumn.POSITION.axis(axis));
                if (own.moves) {
                    own.acceleration[axis] = group.floats(VectorColumn.ACCELERATION.axis(axis));
                }
            }
        }
    }

    private void visit(int task, boolean gathering) {
        for (int member = 0; member < columns.length; member++) {
            int start = members.start(member);
            int from = Math.max(task * TASK, start) - start;
            int to = Math.min((task + 1) * TASK, members.start(member + 1)) - start;
            if (gathering) {
                gather(columns[member], start, from, to);
            } else if (columns[member].moves) {
                scatter(columns[member], members.strength(member), start, from, to);
            }
        }
    }

    private void gather(MemberArrays own, int start, int from, int to) {
        for (int row = from; row < to; row++) {
            gather(own, row, bodies, (start + row) * STRIDE);
            numbers[start + row] = start + row;
        }
    }

    /** A body that is not finite takes part with no source, at another's place. */
    private void gather(MemberArrays own, int row, float[] out, int at) {
        float x = own.position[0][row];
        float y = own.position[1][row];
        float z = dimensions == 3 ? own.position[2][row] : 0;
        float source = valueOrOne(own.sources, row);
        boolean finite = Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
        out[at] = scaled(finite ? x : somewhere[0]);
        out[at + 1] = scaled(finite ? y : somewhere[1]);
        out[at + 2] = scaled(finite ? z : somewhere[2]);
        out[at + SOURCE] = finite && Float.isFinite(source) ? (float) (source * perSource) : 0;
    }

    private float scaled(float length) {
        float scaled = length * perLength;
        return Math.abs(scaled) <= FARTHEST ? scaled : Math.copySign(FARTHEST, scaled);
    }

    private void scatter(MemberArrays own, double strength, int start, int from, int to) {
        double scale = strength * survey.total * perLength * perLength;
        for (int axis = 0; axis < dimensions; axis++) {
            float[] acceleration = own.acceleration[axis];
            for (int row = from; row < to; row++) {
                double response = members.electric
                        ? Members.response(scale, valueOrOne(own.sources, row), valueOrOne(own.masses, row))
                        : scale;
                acceleration[row] += (float) (response * spare[(start + row) * STRIDE + axis]);
            }
        }
    }

    private static float valueOrOne(float @Nullable [] column, int row) {
        return column == null ? 1 : column[row];
    }
}
