package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#DRIFT}: notes the start position, and moves half a substep so that forces act at the midpoint. */
@Stored("drift system")
public final class DriftSystem extends FormulaSystem {
    public DriftSystem() {
        super(Phase.DRIFT, Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void define(Particle p) {
        p.set(Velocity.START, p.position());
        moveHalf(p);
    }

    static void moveHalf(Particle p) {
        p.setPosition(p.position().add(p.velocity().mul(p.dt().mul(0.5f))));
    }
}
