package dev.tsubu.systems.emit;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Position;

/** Just before {@link Phase#RULES}: moves and turns the particles of a {@link Emitter#local} emitter as that has. */
@Stored("carry system")
public final class CarrySystem extends FormulaSystem {
    public CarrySystem() {
        super(Phase.before(Phase.RULES, "carry"), Aspect.all(Position.class, Emitter.class));
    }

    @Override
    protected void define(Particle p) {
        Emission emission = p.settings(Emitter.class).choice(e -> e.local ? e.emission : null);
        if (emission != null) {
            emission.effectRun.localSpace.define(p);
        }
    }
}
