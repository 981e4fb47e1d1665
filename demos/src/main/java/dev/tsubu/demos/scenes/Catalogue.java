package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.setting.Names;
import java.util.List;

/** The built-in scenes. */
public final class Catalogue {
    /** The scene that the app opens with. */
    public static final String DEFAULT = "swarm";

    private Catalogue() {}

    /** Makes one of each, in the order that they are shown. */
    public static List<Scene> all() {
        return List.of(
                new Swarm(),
                new Fountain(),
                new WindSpray(),
                new DragBursts(),
                new GroundBounce(),
                new Magnets(),
                new Ripple(),
                new FlowField(),
                new Fields(),
                new Boids(),
                new Fireworks(),
                new Campfire(),
                new Rain(),
                new Level(),
                new Terrain(),
                new Galaxy(),
                new Collision(),
                new Lorenz(),
                new Slime(),
                new ParticleLife(),
                new FreeFall(),
                new Projectile(),
                new Kinematics(),
                new BouncingBall(),
                new Parabola(),
                new GravityDrop(),
                new Swing(),
                new SpringFollow(),
                new Springs(),
                new Galton(),
                new Paddle(),
                new InertiaBox(),
                new InertiaScrub(),
                new Curtain(),
                new Drape(),
                new RopeBridge(),
                new Pile(),
                new BallPit(),
                new Cradle(),
                new DamBreak(),
                new Gas());
    }

    /** Makes the scene of this name, in any case, or throws an error that names the nearest. */
    public static Scene named(String name) {
        return named(name, all());
    }

    /** As that, among any scenes. */
    public static Scene named(String name, List<Scene> scenes) {
        return scenes.stream()
                .filter(scene -> scene.about().name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "scene",
                        name,
                        scenes.stream().map(scene -> scene.about().name()).toList()));
    }
}
