package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.PerWorker;
import dev.tsubu.systems.internal.matter.Rounds;
import dev.tsubu.systems.internal.matter.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Solves every link and bend once a substep, and reports the links that end. */
@Stored("link solver")
public final class LinkSolver implements Solver {
    /** The most radians that a bend may swing between two solves. */
    private static final double MOST_TURN = 0.5;

    private static final int COST = 60;

    private final transient LinkTable table = new LinkTable();
    private final transient Rounds stretching = new Rounds((batch, worker) -> solve(table.links, batch, worker, 1));
    private final transient Rounds bending =
            new Rounds((batch, worker) -> solve(table.bends, batch, worker, this.bendInterval));
    private final transient PerWorker<PatchSolver> workers = new PerWorker<>(PatchSolver::new);

    /** For each batch, the links that have just torn. */
    private final transient List<List<Link>> torn = new ArrayList<>();

    private transient @Nullable Bodies bodies;
    private transient int bendInterval = 1;

    @Override
    public Class<? extends Component> component() {
        return Links.class;
    }

    @Override
    public void solve(Bodies current, Substep substep) {
        // The particles that have links are set aside during a prewarm, and would be taken for dead.
        if (substep.groups().get(0).simulation().isRunningAhead()) {
            return;
        }
        bodies = current;
        if (substep.index() == 0) {
            table.refresh(current);
            reportCut(0);
            bendInterval = intervalForBends(current, substep.groups().get(0).substeps());
        }
        if (table.links.count() == 0) {
            return;
        }
        while (torn.size() <= table.links.zones()) {
            torn.add(new ArrayList<>());
        }
        workers.prepare(substep);
        stretching.solve(substep, table.links.zones(), (long) table.links.count() * COST);
        if (cutTorn()) {
            table.bends.tune();
            reportCut((substep.index() + 1) * current.dt());
        }
        if (table.bends.count() > 0 && substep.index() % bendInterval == 0) {
            bending.solve(substep, table.bends.zones(), (long) table.bends.count() * COST);
        }
    }

    @Stored("resume.layout")
    LinkTable.@Nullable Layout save() {
        return table.save();
    }

    @Stored("resume.layout")
    void load(LinkTable.@Nullable Layout layout) {
        table.load(layout);
    }

    private void solve(Patchwork work, int batch, int worker, int substeps) {
        List<Patch> patches = work.batch(batch);
        for (int i = 0; i < patches.size(); i++) {
            workers.get(worker).solve(patches.get(i), requireNonNull(bodies), table.bodyOf, substeps, torn.get(batch));
        }
    }

    private boolean cutTorn() {
        boolean any = false;
        for (int batch = 0; batch < torn.size(); batch++) {
            if (!torn.get(batch).isEmpty()) {
                torn.get(batch).forEach(link -> link.owner.cut(link));
                torn.get(batch).clear();
                any = true;
            }
        }
        return any;
    }

    /**
     * Bends are mostly far softer than links. Those that swing slowly enough are solved in every few substeps, with the
     * impulse of them all, which is the same stiffness for less work.
     */
    private int intervalForBends(Bodies current, int substeps) {
        float lightest = 0;
        for (int body = 0; table.stiffestBend > 0 && body < current.count(); body++) {
            float inverseMass = current.data()[body * Bodies.STRIDE + Bodies.INVERSE_MASS];
            lightest = inverseMass > lightest ? inverseMass : lightest;
        }
        // The fastest swing is the zigzag, with ω² = 16·k/m.
        double turn = Math.sqrt(16.0 * table.stiffestBend * lightest) * current.dt();
        int interval = (int) Math.min(substeps, MOST_TURN / turn);
        while (interval > 1 && substeps % interval != 0) {
            interval--;
        }
        return Math.max(1, interval);
    }

    private void reportCut(float time) {
        for (int i = 0; i < table.owners.size(); i++) {
            List<Link> cut = table.owners.get(i).cut;
            for (int c = 0; c < cut.size(); c++) {
                cut.get(c).reportBreak(time);
            }
            cut.clear();
        }
    }
}
