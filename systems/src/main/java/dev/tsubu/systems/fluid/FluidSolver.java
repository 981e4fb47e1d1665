package dev.tsubu.systems.fluid;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Pairs;
import dev.tsubu.systems.matter.Room;
import dev.tsubu.systems.matter.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps a {@link Fluid} from being compressed, after Macklin and Müller, "Position Based Fluids". Only excess density
 * pushes, so a free surface does not clump. Viscosity evens out the moves of neighbours.
 */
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

    private final Pairs pairs = new Pairs(this, MARGIN, false);
    private final Batches.Run measure = (from, to, worker) -> measure(from, to);
    private final Batches.Run push = (from, to, worker) -> push(from, to);
    private final Substep.Task findPressure = (chunk, worker) -> findPressure(chunk);
    private final List<Packing> packings = List.of(Packing.in(2), Packing.in(3));
    private Packing packing = packings.get(0);
    private float[] data = new float[0];
    private int count;
    private final List<BodyRange> liquids = new ArrayList<>();

    /** For each body, its viscosity times the substep and the Laplacian's scale; negative if it is not liquid. */
    private float[] thickness = new float[0];

    private float[] sums = new float[0];
    private float[] pressure = new float[0];

    /** For each pair, the kernel's gradient (3) and the share that viscosity takes. */
    private float[] measured = new float[0];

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

    private void measure(int from, int to) {
        int[] pair = pairs.bodies();
        for (int i = from; i < to; i++) {
            int first = pair[Pairs.STRIDE * i];
            int second = pair[Pairs.STRIDE * i + 1];
            int a = first * Bodies.STRIDE;
            int b = second * Bodies.STRIDE;
            float x = Bodies.apart(data, a, b, 0);
            float y = Bodies.apart(data, a, b, 1);
            float z = Bodies.apart(data, a, b, 2);
            float spacing = data[a + Bodies.RADIUS] + data[b + Bodies.RADIUS];
            if (x == 0 && y == 0 && z == 0) {
                x = 1e-3f * spacing * Bodies.partingX(first, second);
                y = 1e-3f * spacing * Bodies.partingY(first, second);
            }
            float distance = (float) Math.sqrt(x * x + y * y + z * z) + 1e-20f;
            float perSupport = 1 / (Packing.SUPPORT * spacing);
            float nearness = 1 - distance * perSupport;
            if (!(nearness > 0)) {
                measured[4 * i + 3] = -1;
                continue;
            }
            float weight = Packing.kernel(nearness);
            float slope = 3 * nearness * nearness * perSupport;
            float scale = slope / distance;
            measured[4 * i] = x * scale;
            measured[4 * i + 1] = y * scale;
            measured[4 * i + 2] = z * scale;
            float thick = 0.5f
                    * (thickness[first] + thickness[second])
                    * Packing.SUPPORT
                    * Packing.SUPPORT
                    * perSupport
                    * perSupport;
            measured[4 * i + 3] = Math.min(THICKEST, 2 * thick * weight);
            add(first, weight, slope * slope * data[b + Bodies.INVERSE_MASS], x * scale, y * scale, z * scale);
            add(second, weight, slope * slope * data[a + Bodies.INVERSE_MASS], -x * scale, -y * scale, -z * scale);
        }
    }

    private void add(int body, float density, float squared, float x, float y, float z) {
        int at = SUMS * body;
        sums[at] += density;
        sums[at + 1] += squared;
        sums[at + 2] += x;
        sums[at + 3] += y;
        sums[at + 4] += z;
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
        float[] wall = range.column(Fluid.WALL_DENSITY);
        float[] wallX = range.column(Fluid.WALL_GRADIENT.x());
        float[] wallY = range.column(Fluid.WALL_GRADIENT.y());
        float[] wallZ = range.column(Fluid.WALL_GRADIENT.z());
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

    private void push(int from, int to) {
        int[] pair = pairs.bodies();
        for (int i = from; i < to; i++) {
            int a = pair[Pairs.STRIDE * i] * Bodies.STRIDE;
            int b = pair[Pairs.STRIDE * i + 1] * Bodies.STRIDE;
            float mobility = data[a + Bodies.INVERSE_MASS] + data[b + Bodies.INVERSE_MASS];
            if (measured[4 * i + 3] >= 0 && mobility > 0) {
                float both = pressure[pair[Pairs.STRIDE * i]] + pressure[pair[Pairs.STRIDE * i + 1]];
                float evening = measured[4 * i + 3] / mobility;
                Bodies.pushApart(
                        data,
                        a,
                        b,
                        1,
                        both * measured[4 * i] - evening * Bodies.moveApart(data, a, b, 0),
                        both * measured[4 * i + 1] - evening * Bodies.moveApart(data, a, b, 1),
                        both * measured[4 * i + 2] - evening * Bodies.moveApart(data, a, b, 2));
            }
        }
    }
}
