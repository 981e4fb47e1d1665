package dev.tsubu.systems.motion;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/** After the bounces: moves the position into each {@link Wrap}, and the previous one with it, so that no streak is drawn. */
@Stored("wrap system")
public final class WrapSystem extends FieldSystem<Wrap> {
    public WrapSystem() {
        super(Phase.after(Phase.COLLIDE, "wrap"), Wrap.class);
    }

    @Override
    protected void define(Particle p, Settings<Wrap> wrap) {
        int dimensions = p.dimensions();
        if (!wrap.choice(w -> w.spans(dimensions))) {
            wrap.entity().get(Wrap.class).requireSpan(dimensions);
        }
        Vec jump = p.position()
                .sub(wrap.vec(w -> w.centre))
                .combine(
                        wrap.vec(w -> w.size),
                        (offset, size) -> offset.div(size).add(0.5f).floor().mul(size));
        p.setPosition(p.position().sub(jump));
        if (p.has(VectorColumn.PREVIOUS_POSITION)) {
            p.set(
                    VectorColumn.PREVIOUS_POSITION,
                    p.get(VectorColumn.PREVIOUS_POSITION).sub(jump));
        }
    }
}
