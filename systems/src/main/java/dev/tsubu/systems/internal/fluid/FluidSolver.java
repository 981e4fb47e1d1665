package dev.tsubu.systems.internal.fluid;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.internal.matter.Batches;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.BodyRange;
import dev.tsubu.systems.internal.matter.Packing;
import dev.tsubu.systems.internal.matter.Pairs;
import dev.tsubu.systems.internal.matter.Room;
import dev.tsubu.systems.internal.matter.Solver;
import dev.tsubu.systems.internal.matter.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps a {@link Fluid} from being compressed, after Macklin and Müller, "Position Based Fluids". Only excess density
 * pushes, so a free surface does not clump. Viscosity evens out the moves of neighbours.
 */
@Stored("fluid solver")
public final class FluidSolver implements Solver, Pairs.Rule {
    private static final float MARGIN = 0.08f;
    private static final int COST = 200;

    /** The share of its excess that a particle removes at once. Its neighbours do too, so all of it would overshoot. */
    private static final float RELAXATION = 0.5f;

    /** The most that viscosity takes of one pair's difference in a substep, which keeps treacle stable. */
    private static final float THICKEST = 0.5f;

    /** The greatest excess, as a share of rest density, that is pushed out at once; a heap then spreads without bursting. */
    private static final float MOST_EXCESS = 0.3f;

    // For each body: density, the sum of its squared gradients, and the sum of the gradients (3).
    private static final int SUMS = 5;

    @Stored("resume.pairs")
    private final Pairs pairs = new Pairs(this, MARGIN, false);

    private final transient Batches.Run measure = (from, to, worker) -> measure(from, to);
    private final transient Batches.Run push = (from, to, worker) -> push(from);
    private final transient Substep.Task findPressure = (chunk, worker) -> findPressure(chunk);
    private final transient List<Packing> packings = List.of(Packing.in(2), Packing.in(3));
    private transient Packing packing = packings.get(0);
    private transient float[] data = new float[0];
    private transient int count;
    private final transient List<BodyRange> liquids = new ArrayList<>();

    /** For each body, its viscosity times the substep and the Laplacian's scale; negative if it is not liquid. */
    private transient float[] thickness = new float[0];

    private transient float[] sums = new float[0];
    private transient float[] pressure = new float[0];

    // The pairs that are within reach in this substep, moved to the start of each block. For a block's first pair: how
    // many. For each: its bodies; the kernel's gradient (3) and what viscosity takes of their difference.
    private transient int[] closeCounts = new int[0];
    private transient int[] close = new int[0];
    private transient float[] measured = new float[0];

    @Override
    public Class<? extends Component> component() {
        return Fluid.class;
    }

    @Override
    public float reach(int body) {
        return thickness[body] < 0 ? -1 : Packing.SUPPORT * data[body * Bodies.STRIDE + Bodies.RADIUS];
    }

    @Override
    public boolean allows(int body, int other) {
        return true;
    }

    @Override
    public void solve(Bodies bodies, Substep substep) {
        data = bodies.data();
        count = bodies.count();
        if (substep.index() == 0) {
            readSettings(bodies);
        }
        if (!liquids.isEmpty()) {
            pairs.update(bodies, substep);
            closeCounts = Room.of(closeCounts, pairs.count());
            close = Room.of(close, 2 * pairs.count());
            measured = Room.of(measured, 4 * pairs.count());
            pairs.solve(substep, COST, measure);
            substep.parallel(bodies.chunks(), (long) count * COST, findPressure);
            pairs.solve(substep, COST, push);
        }
    }

    private void readSettings(Bodies bodies) {
        liquids.clear();
        for (int i = 0; i < bodies.ranges().size(); i++) {
            if (bodies.ranges().get(i).group().has(Fluid.class)) {
                liquids.add(bodies.ranges().get(i));
            }
        }
        for (int i = 0; !liquids.isEmpty() && i < bodies.ranges().size(); i++) {
            BodyRange range = bodies.ranges().get(i);
            int dimensions = range.group().simulation().dimensions();
            packing = packings.get(dimensions - 2);
            thickness = Room.of(thickness, count);
            sums = Room.of(sums, SUMS * count);
            pressure = Room.of(pressure, count);
            float scale = bodies.dt() * 2 * dimensions / packing.moment();
            Arrays.fill(
                    thickness,
                    range.first(),
                    range.end(),
                    range.group().has(Fluid.class) ? range.group().get(Fluid.class).viscosity * scale : -1);
        }
    }

    /** Lists a block's close pairs, with their offsets, and returns where they end. Which are close cannot be predicted, so it has no branch. */
    private int findClose(int from, int to) {
        int[] pair = pairs.bodies();
        float[] body = data;
        int[] kept = close;
        float[] offsets = measured;
        int end = from;
        for (int i = from; i < to; i++) {
            int first = pair[Pairs.STRIDE * i];
            int second = pair[Pairs.STRIDE * i + 1];
            int a = first * Bodies.STRIDE;
            int b = second * Bodies.STRIDE;
            float support = Packing.SUPPORT * (body[a + Bodies.RADIUS] + body[b + Bodies.RADIUS]);
            float z = Bodies.apart(body, a, b, 2);
            float y = Bodies.apart(body, a, b, 1);
            float x = Bodies.apart(body, a, b, 0);
            kept[2 * end] = first;
            kept[2 * end + 1] = second;
            offsets[4 * end] = x;
            offsets[4 * end + 1] = y;
            offsets[4 * end + 2] = z;
            offsets[4 * end + 3] = support;
            // The bits of squares order as they do, with a NaN of either sign above all.
            end += ((Float.floatToRawIntBits(x * x + y * y + z * z) & Integer.MAX_VALUE)
                            - Float.floatToRawIntBits(support * support))
                    >>> 31;
        }
        closeCounts[from] = end - from;
        return end;
    }

    private void measure(int from, int to) {
        float[] body = data;
        float[] values = measured;
        for (int i = from, end = findClose(from, to); i < end; i++) {
            int first = close[2 * i];
            int second = close[2 * i + 1];
            float support = values[4 * i + 3];
            float x = values[4 * i];
            float y = values[4 * i + 1];
            float z = values[4 * i + 2];
            if (x * x + y * y + z * z == 0) {
                x = 5e-4f * support * Bodies.partingX(first, second);
                y = 5e-4f * support * Bodies.partingY(first, second);
            }
            float distance = (float) Math.sqrt(x * x + y * y + z * z) + 1e-20f;
            float perSupport = 1 / support;
            float nearness = 1 - distance * perSupport;
            float weight = Packing.kernel(nearness);
            float slope = 3 * nearness * nearness * perSupport;
            float scale = slope / distance;
            float lightA = body[first * Bodies.STRIDE + Bodies.INVERSE_MASS];
            float lightB = body[second * Bodies.STRIDE + Bodies.INVERSE_MASS];
            float evening = (thickness[first] + thickness[second])
                    * Packing.SUPPORT
                    * Packing.SUPPORT
                    * perSupport
                    * perSupport
                    * weight;
            values[4 * i] = x * scale;
            values[4 * i + 1] = y * scale;
            values[4 * i + 2] = z * scale;
            values[4 * i + 3] = (evening < THICKEST ? evening : THICKEST) / (lightA + lightB + 1e-15f);
            add(first, weight, slope * slope * lightB, x * scale, y * scale, z * scale);
            add(second, weight, slope * slope * lightA, -x * scale, -y * scale, -z * scale);
        }
    }

    private void add(int body, float density, float squared, float x, float y, float z) {
        int at = SUMS * body;
        float[] own = sums;
        own[at + 4] += z;
        own[at] += density;
        own[at + 1] += squared;
        own[at + 2] += x;
        own[at + 3] += y;
    }

    private void findPressure(int chunk) {
        int end = Math.min(count, (chunk + 1) * Bodies.CHUNK);
        for (int i = 0; i < liquids.size(); i++) {
            BodyRange range = liquids.get(i);
            findPressure(range, Math.max(range.first(), chunk * Bodies.CHUNK), Math.min(range.end(), end));
        }
        Arrays.fill(sums, SUMS * chunk * Bodies.CHUNK, SUMS * end, 0);
    }

    private void findPressure(BodyRange range, int from, int to) {
        float[] wall = range.column(Walls.DENSITY);
        float[] wallX = range.column(Walls.GRADIENT.x());
        float[] wallY = range.column(Walls.GRADIENT.y());
        float[] wallZ = range.column(Walls.GRADIENT.z());
        for (int body = from, row = from - range.first(); body < to; body++, row++) {
            add(body, wall[row], 0, wallX[row], wallY[row], wallZ[row]);
            int at = SUMS * body;
            float excess = Math.min(sums[at] - packing.density(), MOST_EXCESS * packing.density());
            float own = sums[at + 2] * sums[at + 2] + sums[at + 3] * sums[at + 3] + sums[at + 4] * sums[at + 4];
            float response = sums[at + 1] + own * data[body * Bodies.STRIDE + Bodies.INVERSE_MASS];
            pressure[body] = excess > 0 && response > 0 ? RELAXATION * excess / response : 0;
            // The wall pushes as the particle's mirror image would, with the same pressure again.
            Bodies.push(data, body * Bodies.STRIDE, 2 * pressure[body], wallX[row], wallY[row], wallZ[row]);
        }
    }

    private void push(int from) {
        float[] body = data;
        float[] values = measured;
        for (int i = from, end = from + closeCounts[from]; i < end; i++) {
            int a = close[2 * i] * Bodies.STRIDE;
            int b = close[2 * i + 1] * Bodies.STRIDE;
            float both = pressure[close[2 * i]] + pressure[close[2 * i + 1]];
            float evening = values[4 * i + 3];
            Bodies.pushApart(
                    body,
                    a,
                    b,
                    1,
                    both * values[4 * i] - evening * Bodies.moveApart(body, a, b, 0),
                    both * values[4 * i + 1] - evening * Bodies.moveApart(body, a, b, 1),
                    both * values[4 * i + 2] - evening * Bodies.moveApart(body, a, b, 2));
        }
    }
}
