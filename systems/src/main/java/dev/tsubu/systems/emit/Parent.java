package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.event.Event;
import dev.tsubu.systems.event.Events;
import org.jspecify.annotations.Nullable;

/** Watches the group that a sub-emitter follows, and leaves a cue for each birth, death or hit. */
@Stored("parent watch")
final class Parent implements Events.Listener {
    @Stored("trigger")
    final Trigger trigger;

    @Stored("group")
    final Group group;

    @Stored("child")
    private final Emission child;

    @Stored("events")
    private @Nullable Events events;

    /** The birth number of the first particle that has not been seen. */
    @Stored("unseen")
    private long unseen;

    Parent(Emission child, Trigger trigger, Group group) {
        this.child = child;
        this.trigger = trigger;
        this.group = group;
        unseen = group.removed() + group.count();
        if (!child.group.has(Seed.class)) {
            child.group.add(new Seed());
        }
        if (trigger.on() != Trigger.Moment.BIRTH) {
            events = Events.of(group, trigger.on() == Trigger.Moment.HIT);
            events.listen(this);
        }
    }

    @Override
    public boolean isCurrent() {
        return child.isAlive()
                && trigger.equals(child.emitter.trigger)
                && (!group.isAlive() || events == null || group.components().contains(events));
    }

    /** Whether its group was deleted, and another now has the name. */
    boolean isSuperseded() {
        return !group.isAlive()
                && group.simulation().groups().stream()
                        .anyMatch(other -> other.name().equals(trigger.parent()));
    }

    @Override
    public void hear(Event event, int row) {
        if (event.kind() == (trigger.on() == Trigger.Moment.HIT ? Event.Kind.HIT : Event.Kind.DEATH)) {
            Cues.Cue cue =
                    cueFor(row, (float) (event.time() / group.simulation().stepSeconds()));
            if (cue != null) {
                cue.position.set(event.position());
                cue.velocity.set(event.velocity());
                cue.normal.set(event.normal());
            }
        }
    }

    void lookForBirths() {
        if (trigger.on() != Trigger.Moment.BIRTH || !group.isAlive()) {
            return;
        }
        long born = group.removed() + group.count() - unseen;
        // They are the last rows, unless some rows were removed since.
        int first = (int) Math.max(0, group.count() - born);
        for (int row = born > 0 && first < group.count() && group.id(first) != unseen ? 0 : first;
                row < group.count();
                row++) {
            Cues.Cue cue = group.id(row) < unseen ? null : cueFor(row, group.birthMoment(row));
            if (cue != null) {
                group.position(row, cue.position);
                cue.normal.zero();
                cue.velocity.zero();
                if (group.has(VectorColumn.VELOCITY)) {
                    group.velocity(row, cue.velocity);
                }
            }
        }
        unseen += born;
    }

    private Cues.@Nullable Cue cueFor(int row, float moment) {
        Source source = child.sourceOf(group, row);
        if (source == null || source.instance.cleared) {
            return null;
        }
        Cues.Cue cue = source.cues.add();
        cue.moment = moment;
        int seed = group.ints(Seed.columnOf(group))[row];
        cue.family = group.has(Seed.BITS) ? seed : (int) Mixer.mix(seed, 0);
        return cue;
    }
}
