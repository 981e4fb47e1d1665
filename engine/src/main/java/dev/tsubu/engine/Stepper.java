package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Carries out one step, as the world's invocation strategy. */
final class Stepper extends SystemInvocationStrategy {
    private final Simulation simulation;
    private final Registry registry;
    private final Planner planner;
    private final List<SimulationSystem> hooked;
    private final boolean check;
    private final Pace pace = new Pace();
    private final Set<BaseSystem> switchedOff = new HashSet<>();
    private final Substep joint;
    private int substep;
    private boolean stepping;
    private boolean ahead;

    /** Whether code that could change settings or structure has run since the plan was last checked. */
    private boolean unchecked;

    Stepper(Simulation simulation, Registry registry, Planner planner, boolean check) {
        this.simulation = simulation;
        this.registry = registry;
        this.planner = planner;
        this.check = check;
        joint = new Substep(simulation.workers);
        hooked = simulation.schedule().systems().stream()
                .filter(SimulationSystem.class::isInstance)
                .map(SimulationSystem.class::cast)
                .toList();
    }

    int substep() {
        return substep;
    }

    boolean isStepping() {
        return stepping;
    }

    /** Makes Artemis's subscriptions see the edits so far. */
    void flush() {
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
            registry.changed();
        }
    }

    @Override
    protected void process() {
        stepping = true;
        try {
            updateEntityStates();
            List<Stage> stages = planner.stages();
            for (int i = 0; i < stages.size(); i++) {
                stages.get(i).nanos = 0;
            }
            callHooks(true);
            refresh();
            removeDead();
            run(Phase.Section.BEFORE);
            runSubsteps(choosePace());
            run(Phase.Section.AFTER);
            callHooks(false);
            updateEntityStates();
            removeDead();
        } finally {
            substep = 0;
            stepping = false;
        }
    }

    private void runSubsteps(int count) {
        for (substep = 0; substep < count; substep++) {
            run(Phase.Section.SUBSTEP);
        }
        substep = 0;
        removeDead();
    }

    boolean isRunningAhead() {
        return ahead;
    }

    /** See {@link Simulation#runAhead}. */
    void runAhead(List<Group> chosen, long steps, LongConsumer beginStep) {
        planner.refresh();
        removeDead();
        List<Runnable> restorers =
                chosen.stream().map(group -> group.table.setAside()).toList();
        ahead = true;
        try {
            for (long step = 0; step < steps; step++) {
                beginStep.accept(step);
                registry.groups().forEach(group -> group.activity.substeps = 0);
                int most = chosen.stream()
                        .mapToInt(group -> group.activity.choosePace(pace))
                        .max()
                        .orElse(0);
                // Contacts need their groups to take the same substeps.
                chosen.stream().filter(this::isInLockstep).forEach(group -> group.activity.substeps = most);
                runSubsteps(most);
            }
        } finally {
            ahead = false;
            substep = 0;
            restorers.forEach(Runnable::run);
            registry.groups().forEach(group -> group.activity.substeps = 1);
        }
    }

    private boolean isInLockstep(Group group) {
        return planner.stages().stream()
                .anyMatch(stage -> stage.closer instanceof JointSystem system
                        && system.isLockstep()
                        && stage.joined.contains(group));
    }

    private void refresh() {
        if (unchecked) {
            planner.refresh();
            unchecked = false;
        }
    }

    private int choosePace() {
        refresh();
        int most = 1;
        List<Group> groups = registry.groups();
        for (int i = 0; i < groups.size(); i++) {
            most = Math.max(most, groups.get(i).activity.choosePace(pace));
        }
        List<Stage> stages = planner.stages(Phase.Section.SUBSTEP);
        for (int i = 0; i < stages.size(); i++) {
            if (stages.get(i).closer instanceof JointSystem system && system.isLockstep()) {
                most = Math.max(most, lockStep(stages.get(i).joined));
            }
        }
        return most;
    }

    /** Unless all the groups sleep, wakes them and gives them the substeps of the most demanding, which it returns. */
    private int lockStep(List<Group> groups) {
        boolean anyAwake = false;
        for (int i = 0; i < groups.size(); i++) {
            anyAwake |= !groups.get(i).isAsleep();
        }
        int most = 1;
        for (int i = 0; anyAwake && i < groups.size(); i++) {
            Group group = groups.get(i);
            if (group.isAsleep()) {
                group.wake();
                group.activity.choosePace(pace);
            }
            most = Math.max(most, group.substeps());
        }
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).activity.substeps = most;
        }
        return most;
    }

    private void run(Phase.Section section) {
        List<Stage> stages = planner.stages(section);
        for (int i = 0; i < stages.size(); i++) {
            Stage stage = stages.get(i);
            if (section == Phase.Section.SUBSTEP || stage.mayTouchRows()) {
                refresh();
            }
            long start = System.nanoTime();
            run(stage.formulas);
            run(stage.loops);
            if (stage.closer instanceof JointSystem system && joint.begin(substep, stage.joined)) {
                runJoint(system);
            } else if (substep == 0 && !ahead && stage.runsOrdinarySystem()) {
                runOrdinary(requireNonNull(stage.closer));
            }
            stage.nanos += System.nanoTime() - start;
        }
    }

    private void run(Batch batch) {
        if (!batch.items().isEmpty()) {
            batch.run(substep);
            if (check) {
                batch.items().forEach(work -> FiniteCheck.after(work.name(), work.group()));
            }
        }
    }

    private void runJoint(JointSystem system) {
        try {
            system.process(joint);
        } catch (Throwable thrown) {
            throw new SystemException(Schedule.nameOf(system), thrown);
        }
        checkAfter(system);
    }

    private void runOrdinary(BaseSystem system) {
        unchecked = true;
        try {
            system.process();
        } catch (Throwable thrown) {
            throw new SystemException(Schedule.nameOf(system), thrown);
        }
        updateEntityStates();
        checkAfter(system);
    }

    private void checkAfter(BaseSystem system) {
        if (check) {
            simulation.groups().forEach(group -> FiniteCheck.after(Schedule.nameOf(system), group));
        }
    }

    private void callHooks(boolean beginning) {
        for (int i = 0; i < hooked.size(); i++) {
            SimulationSystem system = hooked.get(i);
            try {
                if (beginning) {
                    system.beginStep();
                } else {
                    system.endStep();
                }
            } catch (RuntimeException e) {
                throw new SystemException(Schedule.nameOf(system), e);
            }
        }
        unchecked = true;
    }

    private void removeDead() {
        List<Group> groups = registry.groups();
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).removeDead();
        }
    }
}
