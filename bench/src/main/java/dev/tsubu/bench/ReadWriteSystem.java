package dev.tsubu.bench;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.systems.life.Life;

/** The memory floor: one vector loop that adds to each of the swarm's seven columns, and does nothing else. */
final class ReadWriteSystem extends FormulaSystem {
    ReadWriteSystem() {
        super(Phase.MOVE, Aspect.all(Life.class));
    }

    @Override
    protected void define(Particle p) {
        p.setPosition(p.position().add(p.vec(1, 1, 1)));
        p.setVelocity(p.velocity().add(p.vec(1, 1, 1)));
        p.set(Life.AGE, p.get(Life.AGE).add(1));
    }
}
