package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.Stirrer;
import dev.tsubu.demos.scene.Surface;
import dev.tsubu.engine.state.StoredKinds;
import java.util.List;

/** The classes of the built-in scenes that a snapshot may have to make. It is public only because it is a service. */
public final class SceneKinds implements StoredKinds {
    @Override
    public List<Class<?>> classes() {
        return List.of(
                Boids.class,
                Gas.class,
                Lorenz.class,
                PaddleRules.class,
                ParticleLife.class,
                Slime.class,
                Stirrer.class,
                Surface.class);
    }
}
