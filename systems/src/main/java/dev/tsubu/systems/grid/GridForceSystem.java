package dev.tsubu.systems.grid;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link GridForce} to the acceleration and, if it carries, to the drag rate. */
@Stored("grid force system")
public final class GridForceSystem extends FieldSystem<GridForce> {
    public GridForceSystem() {
        super(Phase.FORCES, GridForce.class);
    }

    @Override
    protected void define(Particle p, Settings<GridForce> force) {
        GridSample here = force.entity().get(Grid.class).sample(p, p.position());
        Scalar strength = here.isInside().select(force.scalar(f -> f.strength), Scalar.of(0));
        switch (force.choice(f -> f.mode)) {
            case PUSH -> p.accelerate(here.vector().mul(strength));
            case CLIMB ->
                p.accelerate(here.gradient(force.choice(f -> f.channel)).mul(strength));
            case CARRY -> {
                Scalar rate = here.isInside().select(force.scalar(f -> f.rate), Scalar.of(0));
                p.drag(rate);
                p.accelerate(here.vector().mul(strength.mul(rate)));
            }
        }
    }

    @Override
    protected void pace(GridForce force, Pace pace) {
        if (force.mode == GridForce.Mode.CARRY) {
            pace.addDrag(force.rate);
        }
    }
}
