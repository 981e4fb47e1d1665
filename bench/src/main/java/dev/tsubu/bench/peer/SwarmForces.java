package dev.tsubu.bench.peer;

import com.artemis.Component;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Wind;

/** The swarm's fields as they are at one moment. */
public record SwarmForces(Gravity gravity, Wind wind, Drag drag, Magnet magnet, Collider floor) {
    public SwarmForces(Simulation swarm) {
        this(
                only(swarm, Gravity.class),
                only(swarm, Wind.class),
                only(swarm, Drag.class),
                only(swarm, Magnet.class),
                only(swarm, Collider.class));
    }

    private static <C extends Component> C only(Simulation simulation, Class<C> type) {
        return simulation.entitiesWith(type).get(0).get(type);
    }

    /** Returns what multiplies the offset from a particle to the magnet to give its acceleration. */
    float pull(float x, float y, float z) {
        float squared = x * x + y * y + z * z;
        return magnet.strength / ((squared + magnet.softening) * (float) Math.sqrt(squared));
    }
}
