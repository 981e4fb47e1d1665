package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Gravity} to the acceleration. */
@Stored("gravity system")
public final class GravitySystem extends FieldSystem<Gravity> {
    public GravitySystem() {
        super(Phase.FORCES, Gravity.class);
    }

    @Override
    protected void define(Particle p, Settings<Gravity> gravity) {
        p.accelerate(gravity.vec(g -> g.acceleration));
    }
}
