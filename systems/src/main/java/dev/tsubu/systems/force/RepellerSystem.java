package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Repeller}'s push to the acceleration. */
@Stored("repeller system")
public final class RepellerSystem extends FieldSystem<Repeller> {
    public RepellerSystem() {
        super(Phase.FORCES, Repeller.class);
    }

    @Override
    protected void define(Particle p, Settings<Repeller> repeller) {
        Vec offset = p.position().sub(repeller.vec(r -> r.position));
        Scalar nearness =
                offset.length().div(repeller.scalar(r -> r.reach)).complement().max(0);
        p.accelerate(offset.direction().mul(nearness.mul(repeller.scalar(r -> r.push))));
    }
}
