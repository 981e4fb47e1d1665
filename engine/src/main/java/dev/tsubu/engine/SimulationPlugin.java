package dev.tsubu.engine;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.SkipWire;

/**
 * Steps a simulation from a game's own Artemis world, by that world's delta. Disposing of the world closes it.
 *
 * <pre>{@code
 * World world = new World(new WorldConfigurationBuilder().with(new SimulationPlugin(simulation)).build());
 * }</pre>
 *
 * It runs after the world's systems of normal priority, so it sees what they moved. They can ask for the simulation
 * with {@code world.getSystem(SimulationPlugin.Host.class).simulation()}.
 */
public record SimulationPlugin(Simulation simulation) implements ArtemisPlugin {
    @Override
    public void setup(WorldConfigurationBuilder world) {
        world.with(WorldConfigurationBuilder.Priority.LOW, new Host(simulation));
    }

    /** The system that the plugin adds to the game's world. Disabling it pauses the particles. */
    @SkipWire
    public static final class Host extends BaseSystem {
        private final Simulation simulation;

        private Host(Simulation simulation) {
            this.simulation = simulation;
        }

        public Simulation simulation() {
            return simulation;
        }

        @Override
        protected void processSystem() {
            simulation.update(world.getDelta());
        }

        @Override
        protected void dispose() {
            simulation.close();
        }
    }
}
