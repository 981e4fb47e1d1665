package dev.tsubu.systems.contact;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Pairs;
import dev.tsubu.systems.matter.Room;
import dev.tsubu.systems.matter.Solver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Keeps {@link Contact} particles apart. First it bounces those that meet at speed; then it removes what overlap is left. */
public final class ContactSolver implements Solver, Pairs.Rule {
    /** The speed, in m/s, at which particles that start inside each other part. */
    private static final float PARTING_SPEED = 4;

    private static final float MARGIN = 0.12f;
    private static final int COST = 300;

    private final Pairs pairs = new Pairs(this, MARGIN);
    private final Impacts impacts = new Impacts(pairs);
    private final Batches.Run separate = this::separate;
    private float[] data = new float[0];
    private float partingDistance;

    /** For each body, its group's place among the ranges, or −1 if that has no contacts. */
    private int[] groupOf = new int[0];

    private float[] friction = new float[0];
    private float[] restitution = new float[0];
    private final BitSet withinGroup = new BitSet();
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

    /** Returns the share of a slide that friction takes back, if it can take at most {@code grip}. */
    static float held(float grip, float x, float y, float z) {
        return Math.min(1, grip / (float) Math.sqrt(x * x + y * y + z * z + 1e-30f));
    }

    private void separate(int from, int to) {
        float[] body = data;
        int[] pair = pairs.bodies();
        for (int i = 2 * from; i < 2 * to; i += 2) {
            int a = pair[i] * Bodies.STRIDE;
            int b = pair[i + 1] * Bodies.STRIDE;
            float x = Bodies.apart(body, a, b, 0);
            float y = Bodies.apart(body, a, b, 1);
            float z = Bodies.apart(body, a, b, 2);
            float squared = x * x + y * y + z * z;
            float touch = body[a + Bodies.RADIUS] + body[b + Bodies.RADIUS];
            float mobility = body[a + Bodies.INVERSE_MASS] + body[b + Bodies.INVERSE_MASS];
            if (!(squared < touch * touch) || mobility == 0) {
                continue;
            }
            float distance = (float) Math.sqrt(squared);
            if (distance < 1e-6f * touch) {
                x = Bodies.partingX(pair[i], pair[i + 1]);
                y = Bodies.partingY(pair[i], pair[i + 1]);
                z = 0;
            } else {
                float inverse = 1 / distance;
                x *= inverse;
                y *= inverse;
                z *= inverse;
            }
            float moveX = Bodies.moveApart(body, a, b, 0);
            float moveY = Bodies.moveApart(body, a, b, 1);
            float moveZ = Bodies.moveApart(body, a, b, 2);
            float parting = moveX * x + moveY * y + moveZ * z;
            float push = touch - distance;
            if (push > partingDistance - parting) {
                push = Math.max(0, partingDistance - parting);
            }
            // Friction takes back the slide, by as much as Coulomb's law allows for this push.
            float slideX = moveX - parting * x;
            float slideY = moveY - parting * y;
            float slideZ = moveZ - parting * z;
            float grip = push * 0.5f * (friction[groupOf[pair[i]]] + friction[groupOf[pair[i + 1]]]);
            float held = held(grip, slideX, slideY, slideZ);
            Bodies.pushApart(
                    body,
                    a,
                    b,
                    1 / mobility,
                    x * push - slideX * held,
                    y * push - slideY * held,
                    z * push - slideZ * held);
        }
    }
}
