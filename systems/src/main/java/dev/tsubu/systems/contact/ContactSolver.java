package dev.tsubu.systems.contact;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Lanes;
import dev.tsubu.systems.matter.Pairs;
import dev.tsubu.systems.matter.PerWorker;
import dev.tsubu.systems.matter.Room;
import dev.tsubu.systems.matter.Solver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Keeps {@link Contact} particles apart. First it bounces those that meet at speed; then it removes what overlap is left. */
public final class ContactSolver implements Solver, Pairs.Rule {
    /** The speed, in m/s, at which particles that start inside each other part. */
    private static final float PARTING_SPEED = 4;

    private static final float MARGIN = 0.22f;
    private static final int COST = 300;

    // The lanes. The offset (3) becomes the normal, the move (3) the way back to the anchor, the touching distance the
    // push, and the
    // coefficient of friction the share of the slide that is held.
    private static final int X = 0;
    private static final int MOVE = 3;
    private static final int TOUCH = 6;
    private static final int MOBILITY = 7;
    private static final int FRICTION = 8;
    private static final int SPARE = 9;

    private final Pairs pairs = new Pairs(this, MARGIN, true);
    private final Impacts impacts = new Impacts(pairs);
    private final transient PerWorker<float[][]> workers = new PerWorker<>(simulation -> new float[12][Batches.BLOCK]);
    private final Batches.Run separate = (from, to, worker) -> separate(from, to, workers.get(worker));
    private float[] data = new float[0];
    private float partingDistance;

    /** For each body, its group's place among the ranges, or −1 if that has no contacts. */
    private int[] groupOf = new int[0];

    private float[] friction = new float[0];
    private float[] restitution = new float[0];
    private final BitSet withinGroup = new BitSet();
    /** The friction of every group, or −1 if they differ. */
    private float sharedFriction;

    private boolean flat;
    private boolean any;
    private boolean bouncy;
    private int version = -1;

    @Override
    public Class<? extends Component> component() {
        return Contact.class;
    }

    @Override
    public float reach(int body) {
        return groupOf[body] < 0 ? -1 : data[body * Bodies.STRIDE + Bodies.RADIUS];
    }

    @Override
    public boolean allows(int body, int other) {
        return groupOf[body] != groupOf[other] || withinGroup.get(groupOf[body]);
    }

    @Override
    public void solve(Bodies bodies, Substep substep) {
        data = bodies.data();
        if (substep.index() == 0) {
            readSettings(bodies);
        }
        if (any) {
            partingDistance = PARTING_SPEED * bodies.dt();
            pairs.update(bodies, substep);
            if (bouncy) {
                impacts.solve(bodies, substep, groupOf, restitution, friction);
            }
            workers.prepare(substep);
            pairs.solve(substep, COST, separate);
        }
    }

    private void readSettings(Bodies bodies) {
        List<BodyRange> ranges = bodies.ranges();
        groupOf = Room.of(groupOf, bodies.count());
        friction = Room.of(friction, ranges.size());
        restitution = Room.of(restitution, ranges.size());
        any = false;
        bouncy = false;
        int touching = 0;
        for (int i = 0; i < ranges.size(); i++) {
            BodyRange range = ranges.get(i);
            boolean has = range.group().has(Contact.class);
            if (version != bodies.version()) {
                Arrays.fill(groupOf, range.first(), range.end(), has ? i : -1);
            }
            if (has) {
                Contact contact = range.group().get(Contact.class);
                friction[i] = contact.friction;
                restitution[i] = contact.restitution;
                sharedFriction = touching == 0 || sharedFriction == contact.friction ? contact.friction : -1;
                flat = range.group().simulation().dimensions() == 2;
                touching++;
                any |= contact.withinGroup || touching > 1;
                bouncy |= contact.restitution > 0;
                if (withinGroup.get(i) != contact.withinGroup) {
                    withinGroup.set(i, contact.withinGroup);
                    pairs.invalidate();
                }
            }
        }
        version = bodies.version();
    }

    private void separate(int from, int to, float[][] lanes) {
        int count = to - from;
        read(from, count, lanes);
        float[] x = lanes[X];
        float[] y = lanes[X + 1];
        float[] z = lanes[X + 2];
        float[] backX = lanes[MOVE];
        float[] backY = lanes[MOVE + 1];
        float[] backZ = lanes[MOVE + 2];
        float[] push = lanes[TOUCH];
        float[] held = lanes[FRICTION];
        float[] length = lanes[SPARE];
        float[] parting = lanes[SPARE + 1];
        float most = partingDistance;

        Lanes.length(x, y, z, length, count);
        Lanes.divide(x, y, z, length, count);
        for (int i = 0; i < count; i++) {
            if (length[i] < 1e-12f) {
                int at = (from + i) * Pairs.STRIDE;
                x[i] = Bodies.partingX(pairs.bodies()[at], pairs.bodies()[at + 1]);
                y[i] = Bodies.partingY(pairs.bodies()[at], pairs.bodies()[at + 1]);
                z[i] = 0;
            }
        }
        Lanes.dot(x, y, z, backX, backY, backZ, parting, count);
        for (int i = 0; i < count; i++) {
            push[i] = Math.max(0, Math.min(push[i] - length[i], most - parting[i]));
        }
        // Friction takes back the slide since the pair last stuck, by as much as Coulomb's law allows for this push.
        // Taking
        // back only this substep's would let a heap creep, since each contact undoes part of what the others held.
        float[] slid = lanes[SPARE + 2];
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(pairs.anchors(axis), from, lanes[MOVE + axis], 0, count);
        }
        Lanes.dot(x, y, z, backX, backY, backZ, parting, count);
        Lanes.subtractScaled(backX, x, parting, count);
        Lanes.subtractScaled(backY, y, parting, count);
        Lanes.subtractScaled(backZ, z, parting, count);
        Lanes.length(backX, backY, backZ, slid, count);
        for (int i = 0; i < count; i++) {
            held[i] = Math.min(1, held[i] * push[i] / slid[i]);
        }
        for (int axis = 0; axis < 3; axis++) {
            Lanes.combine(lanes[X + axis], length, lanes[MOVE + axis], held, slid, count);
            System.arraycopy(slid, 0, pairs.anchors(axis), from, count);
            Lanes.combine(lanes[X + axis], push, lanes[MOVE + axis], held, lanes[X + axis], count);
        }
        write(from, count, lanes);
    }

    /** Reads in several loops, since one with all the lanes has more arrays than the processor has registers. */
    private void read(int from, int count, float[][] lanes) {
        int[] pair = pairs.bodies();
        int start = from * Pairs.STRIDE;
        readAxis(pair, start, count, 0, lanes[X], lanes[MOVE]);
        readAxis(pair, start, count, 1, lanes[X + 1], lanes[MOVE + 1]);
        if (flat) {
            Arrays.fill(lanes[X + 2], 0, count, 0);
            Arrays.fill(lanes[MOVE + 2], 0, count, 0);
        } else {
            readAxis(pair, start, count, 2, lanes[X + 2], lanes[MOVE + 2]);
        }
        readSums(pair, start, count, lanes[TOUCH], lanes[MOBILITY]);
        float[] coefficient = lanes[FRICTION];
        if (sharedFriction >= 0) {
            Arrays.fill(coefficient, 0, count, sharedFriction);
            return;
        }
        for (int i = 0, at = start; i < count; i++, at += Pairs.STRIDE) {
            coefficient[i] = 0.5f * (friction[groupOf[pair[at]]] + friction[groupOf[pair[at + 1]]]);
        }
    }

    private void readAxis(int[] pair, int start, int count, int axis, float[] offset, float[] move) {
        float[] body = data;
        for (int i = 0; i < count; i++) {
            int a = pair[start + i * Pairs.STRIDE] * Bodies.STRIDE + axis;
            int b = pair[start + i * Pairs.STRIDE + 1] * Bodies.STRIDE + axis;
            float along = Bodies.moveApart(body, a, b, 0);
            offset[i] = Bodies.apart(body, a, b, 0);
            move[i] = along;
        }
    }

    private void readSums(int[] pair, int start, int count, float[] touch, float[] mobility) {
        float[] body = data;
        for (int i = 0; i < count; i++) {
            int a = pair[start + i * Pairs.STRIDE] * Bodies.STRIDE;
            int b = pair[start + i * Pairs.STRIDE + 1] * Bodies.STRIDE;
            float sum = body[a + Bodies.INVERSE_MASS] + body[b + Bodies.INVERSE_MASS];
            touch[i] = body[a + Bodies.RADIUS] + body[b + Bodies.RADIUS];
            mobility[i] = sum;
        }
    }

    private void write(int from, int count, float[][] lanes) {
        float[] mobility = lanes[MOBILITY];
        for (int i = 0; i < count; i++) {
            mobility[i] = 1 / (mobility[i] + 1e-15f);
        }

        int[] pair = pairs.bodies();
        float[] x = lanes[X];
        float[] y = lanes[X + 1];
        float[] z = lanes[X + 2];
        float[] body = data;
        // Each pair is read a turn early: some processors hold a load back until earlier stores have addresses.
        int nextA = pair[from * Pairs.STRIDE];
        int nextB = pair[from * Pairs.STRIDE + 1];
        for (int i = 0; i < count; i++) {
            int a = nextA * Bodies.STRIDE;
            int b = nextB * Bodies.STRIDE;
            nextA = pair[(from + i + 1) * Pairs.STRIDE];
            nextB = pair[(from + i + 1) * Pairs.STRIDE + 1];
            Bodies.pushApart(body, a, b, mobility[i], x[i], y[i], z[i]);
        }
    }
}
