package examples;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationPlugin;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import java.util.List;

/** A grenade on a server: the game's own Artemis world steps the particles, and nothing is drawn. */
public final class NoGraphics {
    private static final Effect GRENADE = Effect.of("shell", () -> List.of(new Emitter().burst(1), new Life(10)))
            .and(
                    "shrapnel",
                    () -> List.of(
                            new Emitter()
                                    .on(Trigger.Moment.DEATH, "shell", 200)
                                    .spread(40)
                                    .speed(15, 20),
                            new Life(0.5f)));

    private NoGraphics() {}

    public static void main(String[] args) {
        Simulation particles = Tsubu.in3D().build();
        particles.add(new Gravity(), Collider.floor(0).response(Collider.Response.KILL));
        World world = new World(new WorldConfigurationBuilder()
                .with(new SimulationPlugin(particles))
                .build());

        Instance grenade = GRENADE.play(particles).at(0, 19.6f, 0);
        int most = 0;
        while (!grenade.isFinished()) {
            world.setDelta(1 / 30f);
            world.process();
            most = Math.max(most, grenade.count());
        }
        System.out.println(most + " fragments, all gone after " + Math.round(particles.time() * 2) / 2.0 + " s");
        world.dispose();
    }
}
