package dev.tsubu.systems.event;

import com.artemis.Aspect;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.event.HitColumns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Last in each substep: turns the hits and deaths of each group with {@link Events} into events. */
@Stored("event system")
public final class EventSystem extends JointSystem {
    private final transient Map<Group, List<Handle>> colliders = new HashMap<>();
    private final transient Function<Group, List<Handle>> findColliders;
    private transient int structure;

    /** Takes the way to list the colliders that touch a group, in the order by which hits number them. */
    public EventSystem(Function<Group, List<Handle>> findColliders) {
        super(Phase.after(Phase.LIFE, "events"), Aspect.all(Events.class));
        this.findColliders = findColliders;
    }

    @Override
    protected boolean isLockstep() {
        return false;
    }

    @Override
    protected boolean uses(Column temporary) {
        return temporary.equals(HitColumns.COUNT);
    }

    @Override
    protected void beginStep() {
        List<Handle> listening = simulation().entitiesWith(Events.class);
        for (int i = 0; i < listening.size(); i++) {
            listening.get(i).get(Events.class).clear();
        }
    }

    @Override
    protected void process(Substep substep) {
        if (structure != simulation().structureVersion()) {
            structure = simulation().structureVersion();
            colliders.clear();
        }
        for (int i = 0; i < substep.groups().size(); i++) {
            Group group = substep.groups().get(i);
            Events events = group.get(Events.class);
            if (events.hasHits()) {
                collectHits(group, events);
            }
            float now = (float) simulation().stepSeconds() * (substep.index() + 1) / group.substeps();
            for (int row = group.nextDead(0); row < group.count(); row = group.nextDead(row + 1)) {
                events.died(group, row, now);
            }
        }
    }

    private void collectHits(Group group, Events events) {
        float[] hits = group.floats(HitColumns.COUNT);
        float[] mourned = group.floats(Events.MOURNED);
        for (int row = 0, count = group.count(); row < count; row++) {
            if (hits[row] != 0 && mourned[row] == 0) {
                collect(group, events, row, (int) hits[row]);
            }
        }
    }

    private void collect(Group group, Events events, int row, int hits) {
        int kept = Math.min(hits, HitColumns.SETS.size());
        events.lose(hits - kept);
        for (int number = 0; number < kept; number++) {
            HitColumns set = HitColumns.SETS.get(number);
            Event event = events.start(
                    Event.Kind.HIT,
                    group,
                    row,
                    (float) simulation().stepSeconds() - group.floats(set.beforeStepEnd)[row]);
            event.other = colliders.computeIfAbsent(group, findColliders).get((int) group.floats(set.collider)[row]);
            group.get(set.position, row, event.position);
            group.get(set.velocity, row, event.velocity);
            group.get(set.normal, row, event.normal);
            events.publish(event, row);
        }
    }
}
