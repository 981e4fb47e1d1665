package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;

/** In {@link Phase#FORCES}: adds each {@link Wind} to the acceleration. */
public final class WindSystem extends FieldSystem<Wind> {
    public WindSystem() {
        super(Phase.FORCES, Wind.class);
    }

    @Override
    protected void define(Particle p, Settings<Wind> wind) {
        p.accelerate(wind.vec(w -> w.push));
    }
}
