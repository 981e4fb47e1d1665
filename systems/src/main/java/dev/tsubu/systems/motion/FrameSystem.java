package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds the opposite of a {@link Frame}'s acceleration, which is inertia as seen from inside. */
@Stored("frame system")
public final class FrameSystem extends FormulaSystem {
    public FrameSystem() {
        super(Phase.FORCES, Aspect.all(Velocity.class, Frame.class));
    }

    @Override
    protected void define(Particle p) {
        p.accelerate(p.settings(Frame.class).vec(Placed::travelAcceleration).negate());
    }
}
