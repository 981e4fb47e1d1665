package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** In {@link Phase#FORCES}: adds each {@link Drag} to the drag rate, and the pull of its flow to the acceleration. */
@Stored("drag system")
public final class DragSystem extends FieldSystem<Drag> {
    public DragSystem() {
        super(Phase.FORCES, Drag.class);
    }

    @Override
    protected void define(Particle p, Settings<Drag> drag) {
        Scalar rate = drag.scalar(d -> d.rate);
        Vec flow = drag.vec(d -> d.flow);
        p.drag(rate);
        // Air that slides along a surface hardly drags it, so that share is given back.
        p.accelerate(
                (p.has(Facing.NORMAL) ? flow.add(Facing.missed(p, p.velocity().sub(flow))) : flow).mul(rate));
    }

    @Override
    protected void pace(Drag drag, Pace pace) {
        pace.addDrag(drag.rate);
    }
}
