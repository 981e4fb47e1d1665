package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One emitter at work on one group, for all the instances of its {@link EffectRun}. */
@Stored("emission")
final class Emission {
    @Stored("playing effect")
    final EffectRun effectRun;

    @Stored("layer")
    final int layer;

    @Stored("entity")
    final Handle entity;

    @Stored("emitter")
    final Emitter emitter;

    @Stored("group")
    final Group group;

    private transient @Nullable Births births;

    @Stored("parent")
    private @Nullable Parent parent;

    /** The group's particles that a prewarming does not see. */
    private transient int hidden;

    Emission(EffectRun effectRun, int layer, Handle entity, Emitter emitter, Group group) {
        emitter.check(entity.simulation().dimensions());
        this.effectRun = effectRun;
        this.layer = layer;
        this.entity = entity;
        this.emitter = emitter;
        this.group = group;

        emitter.emission = this;
    }

    Births births() {
        if (births == null || !births.fills(group)) {
            births = new Births(this, entity);
        }
        return births;
    }

    /** Whether the emitter is still in its entity, and has its group. */
    boolean isAlive() {
        return entity.isAlive() && group.isAlive() && entity.components().contains(emitter) && equals(emitter.emission);
    }

    /** Returns its source for the instance that a particle of this or a sibling layer belongs to. */
    @Nullable
    Source sourceOf(Group owner, int row) {
        Instance instance = effectRun.instanceAt(effectRun.isEffect() ? owner.ints(Owner.SLOT)[row] : 0);
        return instance == null ? null : instance.sources[layer];
    }

    /** Checks the settings, and starts to follow the parent if there is one. This may change the groups' structure. */
    void prepare() {
        emitter.checkTiming();
        if (emitter.local && !entity.equals(group)) {
            throw new IllegalArgumentException(
                    "The Emitter in " + entity + " is local, so it must be a component of the group that it fills");
        }
        Trigger trigger = emitter.trigger;

        if (parent != null && (!parent.isCurrent() || parent.isSuperseded())) {
            parent = null;
        }
        if (trigger != null && parent == null) {
            parent = new Parent(this, trigger, effectRun.groupNamed(trigger.parent()));
            if (trigger.on() == Trigger.Moment.BIRTH && parent.group.equals(group)) {
                parent = null;
                throw new IllegalArgumentException("The particles of " + group
                        + " cannot have children in it at birth, since that would never end");
            }
        }
    }

    boolean follows(List<Group> groups) {
        return parent != null && groups.contains(parent.group);
    }

    /** Has the deaths and hits of local parents move on with them, until their children are born. */
    void carryCues(Instance instance) {
        Cues cues = instance.sources[layer].cues;
        if (!cues.isEmpty()
                && emitter.local
                && parent != null
                && parent.group.has(Emitter.class)
                && parent.group.get(Emitter.class).local) {
            for (int cue = 0; cue < cues.count(); cue++) {
                instance.carry(cues.select(cue).position);
            }
        }
    }

    /** Gets ready for the group's rows to be set aside, while it is prewarmed. */
    void beginPrewarm() {
        hidden = emitter.countsItsParticles() ? group.count() : 0;
        if (parent != null) {
            parent.lookForBirths();
        }
    }

    /** Makes the births that these instances' timetables call for. */
    void emit(List<Instance> instances) {
        double seconds = group.simulation().stepSeconds();
        for (int i = 0; i < instances.size(); i++) {
            recount(instances.get(i)).step(seconds);
        }
        births().flush();
    }

    /** Makes the births that their parents call for. */
    void answer(List<Instance> instances) {
        if (parent != null) {
            parent.lookForBirths();
            for (int i = 0; i < instances.size(); i++) {
                recount(instances.get(i)).answerCues(parent.trigger.count());
            }
            births().flush();
        }
    }

    /** An effect counts each instance's particles as they die; a lone emitter's are all those of its group. */
    private Source recount(Instance instance) {
        Source source = instance.sources[layer];
        if (!effectRun.isEffect()) {
            source.live = emitter.countsItsParticles()
                    ? group.count() + (group.simulation().isRunningAhead() ? hidden : 0)
                    : 0;
        }
        return source;
    }
}
