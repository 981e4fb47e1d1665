package dev.tsubu.engine.internal.step;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.plan.Pause;
import dev.tsubu.engine.internal.plan.Planner;
import dev.tsubu.engine.internal.plan.ScheduledSystem;
import dev.tsubu.engine.internal.plan.StagePlan;
import dev.tsubu.engine.internal.sweep.Batch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one step, as the world's invocation strategy. No part of a step ever runs twice. If a system throws, the
 * rest of the step runs without it. If the settings or the formulas are found to be wrong, nothing more can run, so the
 * step waits at that place and the next call goes on from there.
 */
public final class Stepper extends SystemInvocationStrategy {
    private final SimulationState simulation;
    private final Planner planner;
    private final Pacing pacing;
    private final boolean check;
    private final Set<BaseSystem> switchedOff = new HashSet<>();
    private final Place place = new Place();
    private @Nullable Throwable failure;
    private boolean complete;
    private boolean ahead;

    /** Whether code that could change settings or structure has run since the plan was last checked. */
    private boolean unchecked;

    /** How far a step has got. */
    private static final class Place {
        /** Null until it has begun. */
        @Nullable
        Section section;

        int substeps;
        int substep;
        int stage;
    }

    public Stepper(SimulationState simulation, Planner planner, boolean check) {
        this.simulation = simulation;
        this.planner = planner;
        this.check = check;
        pacing = new Pacing(planner);
    }

    /** Makes Artemis's subscriptions see the edits so far. */
    public void flush() {
        updateEntityStates();
    }

    /** Artemis searches all systems for the answer, which a step asks for several times. */
    @Override
    public boolean isEnabled(BaseSystem system) {
        return !switchedOff.contains(system);
    }

    @Override
    public void setEnabled(BaseSystem system, boolean enabled) {
        if (enabled ? switchedOff.remove(system) : switchedOff.add(system)) {
            simulation.registry.changed();
        }
    }

    /** Whether the last call got to the end of its step. */
    public boolean isComplete() {
        return complete;
    }

    /** Whether a step has begun, and waits for its settings to be put right. */
    public boolean isWaiting() {
        return place.section != null;
    }

    /** Forgets a step that waits, since the state that it began with is gone. */
    public void abandon() {
        place.section = null;
    }

    /** Returns the first failure of the last call, if it had any, and forgets it. */
    public @Nullable Throwable takeFailure() {
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }

    private void fail(Throwable thrown) {
        failure = requireNonNullElse(failure, thrown);
    }

    @Override
    protected void process() {
        complete = false;
        try {
            updateEntityStates();
            if (place.section == null) {
                begin();
            } else {
                planner.refresh();
            }
            goOn();
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private void begin() {
        List<StagePlan> stages = planner.stages();
        for (int i = 0; i < stages.size(); i++) {
            stages.get(i).nanos = 0;
        }
        callHooks(true);
        refresh();
        removeDead();
        enter(Section.BEFORE, place);
    }

    private void goOn() {
        if (place.section == Section.BEFORE) {
            run(place);
            refresh();
            place.substeps = pacing.chooseAll();
            enter(Section.SUBSTEP, place);
        }
        if (place.section == Section.SUBSTEP) {
            runSubsteps(place);
            enter(Section.AFTER, place);
        }
        run(place);
        callHooks(false);
        place.section = null;
        complete = true;
        updateEntityStates();
        removeDead();
    }

    private static void enter(Section section, Place at) {
        at.section = section;
        at.substep = 0;
        at.stage = 0;
    }

    private void runSubsteps(Place at) {
        for (; at.substep < at.substeps; at.substep++, at.stage = 0) {
            simulation.substep = at.substep;
            run(at);
        }
        simulation.substep = 0;
        removeDead();
    }

    public boolean isRunningAhead() {
        return ahead;
    }

    /** Takes the substeps of so many steps, up to the present, with just the rows that {@code births} makes in these groups. */
    public void runAhead(List<GroupState> chosen, long steps, Runnable births) {
        planner.refresh();
        removeDead();
        List<Runnable> restorers =
                chosen.stream().map(group -> group.table.setAside()).toList();
        long now = simulation.steps;
        Place at = new Place();
        ahead = true;
        try {
            for (simulation.steps = now - steps; simulation.steps < now; simulation.steps++) {
                births.run();
                at.substeps = pacing.chooseOnly(chosen);
                enter(Section.SUBSTEP, at);
                runSubsteps(at);
            }
        } finally {
            ahead = false;
            simulation.steps = now;
            simulation.substep = 0;
            restorers.forEach(Runnable::run);
            simulation.registry.groups().forEach(group -> group.activity.substeps = 1);
        }
    }

    private void refresh() {
        if (unchecked) {
            planner.refresh();
            unchecked = false;
        }
    }

    private void run(Place at) {
        List<StagePlan> stages = planner.stages(requireNonNull(at.section));
        while (at.stage < stages.size()) {
            StagePlan stage = stages.get(at.stage);
            if (at.section == Section.SUBSTEP || stage.mayTouchRows()) {
                refresh();
            }
            at.stage++;
            long start = System.nanoTime();
            for (int i = 0; i < stage.pauses.size(); i++) {
                run(stage.pauses.get(i));
            }
            run(stage.formulas);
            run(stage.loops);
            if (!stage.joined.isEmpty() || (at.substep == 0 && !ahead && stage.runsOrdinarySystem())) {
                runCloser(stage, requireNonNull(stage.closer));
            }
            stage.nanos += System.nanoTime() - start;
        }
    }

    private void run(Pause pause) {
        run(pause.formulas);
        for (int i = 0; i < pause.surveys.size(); i++) {
            try {
                pause.surveys.get(i).run(simulation.substep);
            } catch (RuntimeException | OutOfMemoryError e) {
                fail(simulation.callbacks.blame(pause.surveys.get(i).name, e));
            }
        }
    }

    private void run(Batch batch) {
        if (!batch.items().isEmpty()) {
            try {
                batch.run(simulation.substep);
                if (check) {
                    batch.items().forEach(work -> FiniteCheck.after(work.name(), work.group()));
                }
            } catch (RuntimeException e) {
                fail(e);
            }
        }
    }

    private void runCloser(StagePlan stage, ScheduledSystem system) {
        try {
            if (system.kind() == ScheduledSystem.Kind.JOINT) {
                system.runJointly(simulation.substep, stage.joined);
            } else {
                unchecked = true;
                system.system().process();
                updateEntityStates();
            }
            if (check) {
                simulation.registry.groups().forEach(group -> FiniteCheck.after(system.name(), group));
            }
        } catch (Throwable thrown) {
            fail(simulation.callbacks.blame(system.name(), thrown));
            updateEntityStates();
        }
    }

    private void callHooks(boolean beginning) {
        List<ScheduledSystem> all = planner.systems();
        for (int i = 0; i < all.size(); i++) {
            try {
                if (beginning) {
                    all.get(i).beginStep();
                } else {
                    all.get(i).endStep();
                }
            } catch (Throwable thrown) {
                fail(simulation.callbacks.blame(all.get(i).name(), thrown));
            }
        }
        unchecked = true;
    }

    private void removeDead() {
        List<GroupState> groups = simulation.registry.groups();
        for (int i = 0; i < groups.size(); i++) {
            try {
                groups.get(i).removeDead();
            } catch (RuntimeException e) {
                fail(e);
            }
        }
    }
}
