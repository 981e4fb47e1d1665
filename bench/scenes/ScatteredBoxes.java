import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;
import java.util.Random;

/** Rain and ten effects among 400 boxes, for {@code bench/run scene}. It keeps to the release's API. */
public class ScatteredBoxes extends Scene {
    @Setting(doc = "what is added, and deleted again, once a second: 0 nothing, 1 a box, 2 a magnet", min = 0, max = 2)
    public int edits;

    private transient Simulation simulation;

    @Override
    public View view() {
        return new View.Flat(0, 20, 80, 44);
    }

    @Override
    protected void build(Simulation simulation) {
        this.simulation = simulation;
        Random random = new Random(1);
        for (int box = 0; box < 400; box++) {
            simulation.add(new Collider(new Solid.Box(1, 1)).at(random.nextFloat(-40, 40), random.nextFloat(0, 36), 0));
        }
        simulation.add(new Gravity());
        Emitter cloud = new Emitter()
                .at(0, 40, 0)
                .shape(new Shape.Box(80, 0, 0))
                .toward(0, -1, 0)
                .speed(8, 12)
                .rate(6000);
        simulation.addGroup("rain", new Position(), new Velocity(), new Life(3), cloud, Appearance.glow(0.15f));
        for (int effect = 0; effect < 10; effect++) {
            float speed = 4 + effect;
            Effect.of(
                            "sparks",
                            () -> List.of(
                                    new Emitter().rate(100).speed(1, speed).spread(60),
                                    new Life(1),
                                    Appearance.glow(0.3f)))
                    .play(simulation)
                    .at(8 * effect - 36, 18, 0);
        }
    }

    @Override
    protected void animate(double time) {
        if (edits > 0 && simulation.steps() % 60 == 15) {
            simulation.add(edits == 1 ? new Collider(new Solid.Box(1, 1)).at(0, 38, 0) : new Magnet(0, 20, 0, 5));
        } else if (edits > 0 && simulation.steps() % 60 == 45) {
            simulation.entities().get(simulation.entities().size() - 1).delete();
        }
    }
}
