package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.internal.matter.PerWorker;

/** Finds the acceleration that some groups give each other by one law. */
public final class MutualSolver {
    /** Up to so many bodies, summing every pair is about as quick as the tree. */
    private static final int EXACT = 1000;

    /** The fewest bodies that are worth a task. */
    private static final int TASK = 128;

    private final Members members;
    private final Survey survey = new Survey();
    private final Opening opening = new Opening();
    private final Sources sources;
    private final Tree tree;
    private final Probes probes;
    private final ErrorControl control;
    private final PerWorker<Descent> ofOneSign = new PerWorker<>(simulation -> descent(simulation, false));
    private final PerWorker<Descent> ofBothSigns = new PerWorker<>(simulation -> descent(simulation, true));
    private final Substep.Task findField = this::findField;
    private int tasks;
    private boolean formulasWrap;

    public MutualSolver(Members members) {
        this.members = members;
        sources = new Sources(members, survey);
        tree = new Tree(sources, opening);
        probes = new Probes(sources, tree);
        control = new ErrorControl(probes);
    }

    private Descent descent(Simulation simulation, boolean dipoles) {
        return new Descent(sources, tree, new Expansions(simulation, dipoles, sources));
    }

    public Members members() {
        return members;
    }

    /** What it has learnt of the tree's error, or 0. A snapshot must hold it to go on bit for bit. */
    public float slack() {
        return control.slack;
    }

    public void setSlack(float slack) {
        control.slack = slack;
    }

    /** Gets ready for a step with the present members, and returns the substeps that it needs. */
    public int plan(double step, int leastSubsteps) {
        if (members.count() < 2) {
            return leastSubsteps;
        }
        members.wrapping.update(members.groups);
        survey.take(members, step, leastSubsteps);
        return survey.substeps;
    }

    /** Adds to the acceleration of the members. */
    public void accelerate(Substep substep) {
        int count = members.count();
        if (count < 2 || survey.total == 0) {
            return;
        }
        int threads = substep.groups().get(0).simulation().threads();
        sources.gather(substep);
        if (sources.moving() == 0) {
            return;
        }
        if (formulasWrap != sources.wraps()) {
            formulasWrap = sources.wraps();
            ofOneSign.discard();
            ofBothSigns.discard();
            probes.discardFormulas();
        }
        if (isExact()) {
            control.slack = ErrorControl.UNKNOWN;
            tree.listBodies();
        } else {
            chooseAngles();
            tree.build(substep, threads);
        }
        descents().prepare(substep);
        tasks = threads == 1 ? 1 : Math.min((count + TASK - 1) / TASK, 16 * threads);
        findField(substep);
        if (!isExact() && substep.index() == 0 && control.rejects(members.tolerance, substep)) {
            do {
                chooseAngles();
                tree.setAngles();
                findField(substep);
            } while (control.stillRejects(members.tolerance));
        }
        sources.scatter(substep);
    }

    private void chooseAngles() {
        opening.choose(control.eased(members.tolerance), survey);
    }

    private void findField(Substep substep) {
        substep.parallel(tasks, 20L * sources.count * (isExact() ? sources.count : EXACT), findField);
    }

    private boolean isExact() {
        return members.count() <= EXACT || members.tolerance == 0;
    }

    private PerWorker<Descent> descents() {
        return survey.bothSigns ? ofBothSigns : ofOneSign;
    }

    private void findField(int task, int worker) {
        int from = (int) ((long) sources.count * task / tasks);
        int to = (int) ((long) sources.count * (task + 1) / tasks);
        if (isExact()) {
            descents().get(worker).sumDirectly(from, to);
        } else {
            descents().get(worker).descend(from, to);
        }
    }
}
