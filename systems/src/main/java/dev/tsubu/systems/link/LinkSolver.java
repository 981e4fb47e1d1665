package dev.tsubu.systems.link;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.Room;
import dev.tsubu.systems.matter.Solver;
import java.util.List;
import org.joml.Vector3f;

/**
 * Solves links and bends by XPBD (Macklin, Müller and Chentanez), once a substep. Their compliance is scaled by the
 * substep's square, which is what keeps a stiffness in N/m the same at any number of substeps.
 */
public final class LinkSolver implements Solver {
    /** A link this many metres too long snaps whatever it is made of, so one lost particle does not take the rest along. */
    private static final float SNAPPING_STRETCH = 1e4f;

    /** The kind of a link that has torn and is not yet reported. */
    private static final int TORN = -2;

    /** A rigid link is corrected by this much more than its error, since its neighbours pull some of it back. 4/3 is unstable. */
    private static final float OVER_RELAXATION = 1.25f;

    /** The most radians that a bend may swing between two solves. */
    private static final double MOST_TURN = 0.5;

    private static final int COST = 120;

    private final LinkTable table = new LinkTable();
    private final Batches.Run stretch = (from, to, lanes) -> stretch(from, to);
    private final Batches.Run bend = (from, to, lanes) -> bend(from, to);
    private final Vector3f end = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private float[] data = new float[0];

    // For each kind: its compliance over the substep's square, the multiple of its length at which it tears, and one
    // over its relaxation.
    private float[] softness = new float[0];
    private float[] tearing = new float[0];
    private float[] restraint = new float[0];

    private long packedFor = -1;
    private int bendInterval = 1;
    private volatile boolean torn;

    @Override
    public Class<? extends Component> component() {
        return Links.class;
    }

    @Override
    public void solve(Bodies bodies, Substep substep) {
        data = bodies.data();
        if (substep.index() == 0) {
            prepare(bodies);
            bendInterval = intervalForBends(bodies, substep.groups().get(0).substeps());
        }
        table.linkBatches.solve(substep, COST, stretch);
        if (torn) {
            torn = false;
            for (int slot = 0; slot < table.linkCount(); slot++) {
                if (table.links[slot * LinkTable.STRIDE + LinkTable.KIND] == TORN) {
                    table.link(slot).owner.cut(table.link(slot));
                }
            }
            dropCut(bodies, (substep.index() + 1) * bodies.dt());
        }
        if (substep.index() % bendInterval == 0) {
            table.bendBatches.solve(substep, COST, bend);
        }
    }

    /**
     * Bends are mostly far softer than links. Those that swing slowly enough are solved in every few substeps, with the
     * impulse of them all, which is the same stiffness for less work.
     */
    private int intervalForBends(Bodies bodies, int substeps) {
        float lightest = 0;
        for (int body = 0; !table.bendKinds.isEmpty() && body < bodies.count(); body++) {
            float inverseMass = data[body * Bodies.STRIDE + Bodies.INVERSE_MASS];
            lightest = inverseMass > lightest ? inverseMass : lightest;
        }
        float least = Float.MAX_VALUE;
        for (int kind = table.bendKinds.nextSetBit(0); kind >= 0; kind = table.bendKinds.nextSetBit(kind + 1)) {
            least = Math.min(least, softness[kind]);
        }
        // The fastest swing is the zigzag, with ω² = 16·k/m.
        int interval = (int) Math.min(substeps, MOST_TURN * Math.sqrt(least / (16 * lightest + 1e-30)));
        while (interval > 1 && substeps % interval != 0) {
            interval--;
        }
        return Math.max(1, interval);
    }

    private void prepare(Bodies bodies) {
        long layout = (long) bodies.version() << 32;
        boolean any = table.linkCount() > 0;
        for (int i = 0; i < bodies.ranges().size(); i++) {
            Group group = bodies.ranges().get(i).group();
            if (group.has(Links.class)) {
                group.get(Links.class).findRows();
                layout += group.get(Links.class).layout;
                any = true;
            }
        }
        if (any && layout != packedFor) {
            table.pack(bodies);
            packedFor = layout;
        }
        dropCut(bodies, 0);
        softness = Room.of(softness, table.kinds.size());
        tearing = Room.of(tearing, table.kinds.size());
        restraint = Room.of(restraint, table.kinds.size());
        for (int kind = 0; kind < table.kinds.size(); kind++) {
            table.watches.get(kind).poll();
            Elasticity elasticity = table.kinds.get(kind);
            // Never quite zero, so that a link between two pins divides by something.
            softness[kind] = elasticity.stiffness >= Elasticity.RIGID
                    ? 1e-15f
                    : 1 / (elasticity.stiffness * bodies.dt() * bodies.dt());
            restraint[kind] = elasticity.stiffness >= Elasticity.RIGID ? 1 / OVER_RELAXATION : 1;
            tearing[kind] = elasticity.tearStrain > 0 ? 1 + elasticity.tearStrain : 0;
        }
    }

    /** Takes the links that were cut or torn out of the table, and reports them. */
    private void dropCut(Bodies bodies, float time) {
        boolean any = false;
        for (int i = 0; i < bodies.ranges().size(); i++) {
            Group group = bodies.ranges().get(i).group();
            List<Link> cut = group.has(Links.class) ? group.get(Links.class).cut : List.of();
            for (int c = 0; c < cut.size(); c++) {
                if (cut.get(c).slot >= 0) {
                    table.links[cut.get(c).slot * LinkTable.STRIDE + LinkTable.KIND] = LinkTable.GONE;
                }
                report(cut.get(c), time);
                any = true;
            }
            if (!cut.isEmpty()) {
                cut.clear();
            }
        }
        if (any) {
            table.dropBrokenBends();
        }
    }

    private void report(Link link, float time) {
        if (link.row < 0 || link.otherRow < 0 || !link.otherGroup.isAlive()) {
            return;
        }
        link.otherGroup.position(link.otherRow, direction).sub(link.group.position(link.row, end));
        direction.div(Math.max(direction.length(), Float.MIN_NORMAL));
        if (link.group.has(Events.class)) {
            link.group.get(Events.class).linkBroke(link.group, link.row, time, link.otherGroup, direction);
        }
        if (!link.otherGroup.equals(link.group) && link.otherGroup.has(Events.class)) {
            link.otherGroup
                    .get(Events.class)
                    .linkBroke(link.otherGroup, link.otherRow, time, link.group, direction.negate());
        }
    }

    private void stretch(int from, int to) {
        float[] body = data;
        int[] links = table.links;
        // Each link's bodies are read a turn early: some processors hold a load back until earlier stores have
        // addresses.
        int nextA = links[from * LinkTable.STRIDE];
        int nextB = links[from * LinkTable.STRIDE + 1];
        for (int at = from * LinkTable.STRIDE; at < to * LinkTable.STRIDE; at += LinkTable.STRIDE) {
            int a = nextA * Bodies.STRIDE;
            int b = nextB * Bodies.STRIDE;
            nextA = links[at + LinkTable.STRIDE];
            nextB = links[at + LinkTable.STRIDE + 1];
            int kind = links[at + LinkTable.KIND];
            if (kind < 0) {
                continue;
            }
            float mobility =
                    (body[a + Bodies.INVERSE_MASS] + body[b + Bodies.INVERSE_MASS] + softness[kind]) * restraint[kind];
            float rest = Float.intBitsToFloat(links[at + 2]);
            float z = Bodies.apart(body, a, b, 2);
            float y = Bodies.apart(body, a, b, 1);
            float x = Bodies.apart(body, a, b, 0);
            float length = (float) Math.sqrt(x * x + y * y + z * z + 1e-30f);
            if (length <= (tearing[kind] > 0 ? rest * tearing[kind] : rest + SNAPPING_STRETCH)) {
                Bodies.pushApart(body, a, b, (rest - length) / (length * mobility), x, y, z);
            } else {
                links[at + LinkTable.KIND] = TORN;
                torn = true;
            }
        }
    }

    /** A bend's constraint is linear, so it needs no square root, and is as stiff near straight as far from it. */
    private void bend(int from, int to) {
        float[] body = data;
        int[] bends = table.bends;
        float share = 1f / bendInterval;
        int nextA = bends[from * LinkTable.STRIDE];
        int nextMiddle = bends[from * LinkTable.STRIDE + 1];
        int nextB = bends[from * LinkTable.STRIDE + 2];
        for (int at = from * LinkTable.STRIDE; at < to * LinkTable.STRIDE; at += LinkTable.STRIDE) {
            int a = nextA * Bodies.STRIDE;
            int middle = nextMiddle * Bodies.STRIDE;
            int b = nextB * Bodies.STRIDE;
            nextA = bends[at + LinkTable.STRIDE];
            nextMiddle = bends[at + LinkTable.STRIDE + 1];
            nextB = bends[at + LinkTable.STRIDE + 2];
            int kind = bends[at + LinkTable.KIND];
            if (kind < 0) {
                continue;
            }
            float x = Bodies.apart(body, a, middle, 0) + Bodies.apart(body, b, middle, 0);
            float y = Bodies.apart(body, a, middle, 1) + Bodies.apart(body, b, middle, 1);
            float z = Bodies.apart(body, a, middle, 2) + Bodies.apart(body, b, middle, 2);
            float impulse = 1
                    / (body[a + Bodies.INVERSE_MASS]
                            + 4 * body[middle + Bodies.INVERSE_MASS]
                            + body[b + Bodies.INVERSE_MASS]
                            + softness[kind] * share);
            Bodies.pushBoth(body, a, -impulse, b, -impulse, x, y, z);
            Bodies.push(body, middle, 2 * impulse, x, y, z);
        }
    }
}
