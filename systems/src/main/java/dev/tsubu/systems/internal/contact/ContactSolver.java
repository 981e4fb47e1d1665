package dev.tsubu.systems.internal.contact;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.internal.matter.Batches;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.BodyRange;
import dev.tsubu.systems.internal.matter.Pairs;
import dev.tsubu.systems.internal.matter.PerWorker;
import dev.tsubu.systems.internal.matter.Room;
import dev.tsubu.systems.internal.matter.Solver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps {@link Contact} particles apart. First it bounces those that meet at speed; then it removes what overlap is left. */
@Stored("contact solver")
public final class ContactSolver implements Solver, Pairs.Rule {

    private static final float MARGIN = 0.22f;
    private static final int COST = 300;

    @Stored("contacts")
    private final Pairs pairs = new Pairs(this, MARGIN, true);

    private final transient Impacts impacts = new Impacts(pairs);
    private final transient PerWorker<Separation> workers = new PerWorker<>(Separation::new);
    private final transient Batches.Run separate = this::separate;
    private transient @Nullable Bodies solved;
    private transient float[] data = new float[0];

    /** For each body, its group's place among the ranges, or −1 if that has no contacts. */
    private transient int[] groupOf = new int[0];

    private transient float[] friction = new float[0];
    private transient float[] restitution = new float[0];

    @Stored("resume.within group")
    private final BitSet withinGroup = new BitSet();
    /** The friction of every group, or −1 if they differ. */
    private transient float sharedFriction;

    private transient boolean any;
    private transient boolean bouncy;
    private transient int version = -1;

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
            solved = bodies;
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

    private void separate(int from, int to, int worker) {
        Separation separation = workers.get(worker);
        float[] coefficient = separation.friction();
        if (sharedFriction >= 0) {
            Arrays.fill(coefficient, 0, to - from, sharedFriction);
        } else {
            int[] pair = pairs.bodies();
            for (int i = 0, at = from * Pairs.STRIDE; i < to - from; i++, at += Pairs.STRIDE) {
                coefficient[i] = 0.5f * (friction[groupOf[pair[at]]] + friction[groupOf[pair[at + 1]]]);
            }
        }
        separation.solve(requireNonNull(solved), pairs, from, to - from);
    }
}
