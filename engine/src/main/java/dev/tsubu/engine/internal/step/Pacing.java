package dev.tsubu.engine.internal.step;

import dev.tsubu.engine.internal.entity.Activity;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.plan.Plan;
import dev.tsubu.engine.internal.plan.Planner;
import dev.tsubu.engine.internal.plan.StagePlan;
import java.util.List;

/** Chooses how many substeps each group takes. */
final class Pacing {
    private final Planner planner;

    Pacing(Planner planner) {
        this.planner = planner;
    }

    /** Settles it for all groups, and returns the most. */
    int chooseAll() {
        int most = 1;
        List<Plan> plans = planner.plans();
        for (int i = 0; i < plans.size(); i++) {
            most = Math.max(most, plans.get(i).choosePace(planner.demand));
        }
        List<StagePlan> stages = planner.stages(Section.SUBSTEP);
        // A group may be in several sets that keep step, and pass a demand from one to the next.
        for (long before = -1, now = allSubsteps(); now != before; before = now, now = allSubsteps()) {
            for (int i = 0; i < stages.size(); i++) {
                if (stages.get(i).isLockstep()) {
                    most = Math.max(most, lockStep(stages.get(i).joined));
                }
            }
            levelCompanies();
        }
        return most;
    }

    private long allSubsteps() {
        long sum = 0;
        for (int i = 0; i < planner.plans().size(); i++) {
            Activity activity = planner.plans().get(i).group.activity;
            sum += activity.isAsleep() ? 0 : activity.substeps;
        }
        return sum;
    }

    /** Gives groups that look at each other the substeps of the most demanding. */
    private void levelCompanies() {
        for (int i = 0; i < planner.companies().size(); i++) {
            List<GroupState> company = planner.companies().get(i);
            int most = 1;
            for (int group = 0; group < company.size(); group++) {
                most = Math.max(most, company.get(group).activity.substeps);
            }
            for (int group = 0; group < company.size(); group++) {

                company.get(group).activity.substeps = most;
            }
        }
    }

    /** Settles it for these groups, gives all others none, and returns the most. */
    int chooseOnly(List<GroupState> chosen) {
        int most = 0;
        for (Plan plan : planner.plans()) {
            plan.group.activity.substeps = 0;
            most = Math.max(most, chosen.contains(plan.group) ? plan.choosePace(planner.demand) : 0);
        }
        for (GroupState group : chosen) {
            if (planner.stages().stream().anyMatch(stage -> stage.isLockstep() && stage.joined.contains(group))) {
                group.activity.substeps = most;
            }
        }
        return most;
    }

    /** Unless all the groups sleep, wakes them and gives them the substeps of the most demanding, which it returns. */
    private int lockStep(List<GroupState> groups) {
        boolean anyAwake = false;
        for (int i = 0; i < groups.size(); i++) {
            anyAwake |= !groups.get(i).activity.isAsleep();
        }
        int most = 1;
        // The groups come in the order of the plans.
        for (int i = 0, plan = 0; anyAwake && i < groups.size(); i++) {
            GroupState group = groups.get(i);
            if (group.activity.isAsleep()) {
                while (!planner.plans().get(plan).group.equals(group)) {
                    plan++;
                }
                group.activity.wake();
                planner.plans().get(plan).choosePace(planner.demand);
            }
            most = Math.max(most, group.activity.substeps);
        }
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).activity.substeps = most;
        }
        return most;
    }
}
