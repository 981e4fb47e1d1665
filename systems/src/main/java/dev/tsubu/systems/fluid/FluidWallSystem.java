package dev.tsubu.systems.fluid;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsBefore;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.BounceSystem;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.SurfaceSum;
import dev.tsubu.systems.internal.matter.Packing;
import dev.tsubu.systems.internal.matter.Walls;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.function.BiConsumer;

/**
 * Just after {@link Phase#MOVE}: has each {@link Collider} count toward a {@link Fluid}'s density as the liquid in its
 * place would. Without that, particles crowd along walls to make up for the missing neighbours, and cling there.
 */
@Stored("fluid wall system")
@RunsBefore(BounceSystem.class)
public final class FluidWallSystem extends FormulaSystem {
    /** Close-packed layers are 0.92 spacings apart, so a particle that touches is 0.04 further out than its layer would be. */
    private static final float AT_CONTACT = 0.96f;

    private static final SurfaceSum WALLS = new SurfaceSum(2 * AT_CONTACT, FluidWallSystem::weigh);

    public FluidWallSystem() {
        super(Phase.after(Phase.MOVE, "walls"), Aspect.all(Position.class, Velocity.class, Fluid.class));
    }

    @Override
    protected void define(Particle p) {
        WALLS.define(p);
    }

    private static void weigh(Scalar clearance, Vec normal, Scalar radius, BiConsumer<FloatColumn, Scalar> add) {
        Scalar perSpacing = Scalar.of(0.5f).div(radius.max(1e-9f));
        // The first layer behind the wall leaves the kernel about a spacing after contact.
        Scalar nearness = Scalar.of(AT_CONTACT).sub(clearance.mul(perSpacing)).clamp(0, AT_CONTACT);
        Scalar weight = nearness.squared().mul(Packing.in(normal.dimensions()).behind());
        add.accept(Walls.DENSITY, weight.mul(nearness));
        Vec gradient = normal.mul(weight.mul(perSpacing.mul(3)));
        for (int axis = 0; axis < normal.dimensions(); axis++) {
            add.accept(Walls.GRADIENT.axis(axis), gradient.get(axis));
        }
    }
}
