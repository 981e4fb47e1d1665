package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;

/** Last in {@link Phase#COLLIDE}: takes back whatever the substep did to a pinned particle's position and velocity. */
@Stored("pin system")
public final class PinSystem extends FormulaSystem {
    public PinSystem() {
        super(Phase.after(Phase.COLLIDE, "hold"), Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void define(Particle p) {
        if (p.has(Pin.PINNED)) {
            p.setPosition(Pin.holds(p).select(p.get(Velocity.START), p.position()));
            p.setVelocity(Pin.holds(p).select(p.vec(0, 0, 0), p.velocity()));
        }
    }
}
