package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Magnet}'s pull to the acceleration. It is zero at the magnet itself. */
@Stored("magnet system")
public final class MagnetSystem extends FieldSystem<Magnet> {
    public MagnetSystem() {
        super(Phase.FORCES, Magnet.class);
    }

    @Override
    protected void define(Particle p, Settings<Magnet> magnet) {
        Vec offset = magnet.vec(m -> m.position).sub(p.position());
        Scalar falloff = offset.lengthSquared().add(magnet.scalar(m -> m.softening));
        // One division serves both the direction and the falloff.
        p.accelerate(offset.mul(magnet.scalar(m -> m.strength).div(falloff.mul(offset.safeLength()))));
    }
}
