package dev.tsubu.systems.life;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#LIFE}: kills the particles whose age has reached their span. */
@Stored("death system")
public final class DeathSystem extends FormulaSystem {
    /** A sum of steps falls a little short by rounding; a life of 120 steps should not take 121. */
    private static final float SHORTFALL = 0.01f;

    public DeathSystem() {
        super(Phase.LIFE, Aspect.all(Life.class));
    }

    @Override
    protected void define(Particle p) {
        if (p.has(Life.SPAN)) {
            p.kill(p.get(Life.AGE).add(p.dt().mul(SHORTFALL)).atLeast(p.get(Life.SPAN)));
        }
    }
}
