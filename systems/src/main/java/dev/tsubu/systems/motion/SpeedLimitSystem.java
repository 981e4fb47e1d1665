package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** Just after {@link Phase#MOVE}: shortens a velocity that is over a {@link SpeedLimit}, and the move that it made. */
@Stored("speed limit system")
public final class SpeedLimitSystem extends FieldSystem<SpeedLimit> {
    public SpeedLimitSystem() {
        super(Phase.after(Phase.MOVE, "limit"), SpeedLimit.class, Aspect.all(Velocity.class));
    }

    @Override
    protected void define(Particle p, Settings<SpeedLimit> limit) {
        Scalar speed = limit.scalar(l -> l.speed);
        Vec start = p.get(Velocity.START);
        Mask tooFast = p.velocity().lengthSquared().greaterThan(speed.squared());
        p.setPosition(tooFast.select(start.add(p.position().sub(start).limit(speed.mul(p.dt()))), p.position()));
        p.setVelocity(p.velocity().limit(speed));
    }
}
