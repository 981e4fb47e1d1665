package dev.tsubu.systems.life;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#LIFE}: adds the time that passed to {@link Life#AGE}. */
@Stored("ageing system")
public final class AgeingSystem extends FormulaSystem {
    public AgeingSystem() {
        super(Phase.LIFE, Aspect.all(Life.class));
    }

    @Override
    protected void define(Particle p) {
        p.set(Life.AGE, p.advance(p.get(Life.AGE)));
    }
}
