package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Wind} to the acceleration, or on a surface the part that it catches. */
@Stored("wind system")
public final class WindSystem extends FieldSystem<Wind> {
    public WindSystem() {
        super(Phase.FORCES, Wind.class);
    }

    @Override
    protected void define(Particle p, Settings<Wind> wind) {
        Vec push = wind.vec(w -> w.push);
        p.accelerate(p.has(Facing.NORMAL) ? push.sub(Facing.missed(p, push)) : push);
    }
}
