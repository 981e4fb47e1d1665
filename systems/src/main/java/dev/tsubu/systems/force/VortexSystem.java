package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Vortex}'s push to the acceleration. */
@Stored("vortex system")
public final class VortexSystem extends FieldSystem<Vortex> {
    public VortexSystem() {
        super(Phase.FORCES, Vortex.class);
    }

    @Override
    protected void define(Particle p, Settings<Vortex> vortex) {
        Vec offset = p.position().sub(vortex.vec(v -> v.position));
        Vec around = p.dimensions() == 2
                ? offset.perpendicular()
                : vortex.vec(v -> v.axis).direction().cross(offset);
        Scalar falloff = around.lengthSquared().add(vortex.scalar(v -> v.core).squared());
        p.accelerate(around.mul(vortex.scalar(v -> v.strength).div(falloff)));
    }
}
