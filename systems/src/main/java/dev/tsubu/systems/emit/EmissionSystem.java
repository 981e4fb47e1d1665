package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsAfter;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.systems.motion.PlacementSystem;
import java.util.List;

/** In {@link Phase#EMIT}: makes each {@link Emitter}'s births for this step, oldest emitter first. */
@RunsAfter(PlacementSystem.class)
public final class EmissionSystem extends SimulationSystem {
    public EmissionSystem() {
        super(Phase.EMIT);
    }

    @Override
    protected void processSystem() {
        List<Handle> entities = simulation().entitiesWith(Emitter.class);
        for (int i = 0; i < entities.size(); i++) {
            emissionOf(entities.get(i)).step(simulation().stepSeconds());
        }
    }

    private static Emission emissionOf(Handle entity) {
        Emitter emitter = entity.get(Emitter.class);
        Emission emission = emitter.emission;
        if (emission != null && emission.entity.equals(entity)) {
            return emission;
        } else if (emission != null
                && emission.entity.isAlive()
                && emission.entity.components().contains(emitter)) {
            throw new IllegalArgumentException(
                    "One Emitter is in both " + emission.entity + " and " + entity + "; make one for each");
        }
        Handle target = emitter.target == null ? entity : emitter.target;
        if (!(target instanceof Group group)) {
            throw new IllegalArgumentException(
                    "The Emitter in " + entity + " has no group to fill; add it to a group, or use new Emitter(group)");
        }
        emitter.emission = new Emission(entity, emitter, group);
        return emitter.emission;
    }
}
