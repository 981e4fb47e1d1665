package dev.tsubu.systems.collide;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Procedure;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * In {@link Phase#COLLIDE}: sweeps each particle from its start position against the {@link Collider}s, and corrects position
 * and velocity. The colliders are lines of a table, so a group's formula depends only on what kinds of them it has met.
 */
@Stored("bounce system")
public final class BounceSystem extends FormulaSystem {
    // The procedures of groups whose hits are not events, and of those whose hits are.
    private static final Map<Kinds, Procedure> SILENT = new ConcurrentHashMap<>();
    private static final Map<Kinds, Procedure> REPORTING = new ConcurrentHashMap<>();

    private transient @Nullable Colliders colliders;

    public BounceSystem() {
        super(Phase.COLLIDE, Aspect.all(Position.class, Velocity.class));
    }

    /** Whether a collider touches the particle's group, or has done. The formula is defined again when one first does. */
    public static boolean actsOn(Particle p) {
        return p.group().simulation().world().getSystem(BounceSystem.class) != null
                && p.has(Position.class)
                && p.has(Velocity.class)
                && !viewOf(p).choice(v -> v.kinds.isEmpty());
    }

    static Settings<Colliders.View> viewOf(Particle p) {
        return p.group()
                .simulation()
                .world()
                .getSystem(BounceSystem.class)
                .colliders()
                .seenBy(p);
    }

    @Override
    protected void refresh() {
        colliders().refresh();
    }

    @Override
    protected void endStep() {
        colliders().impulses.settle();
    }

    @Override
    protected void define(Particle p) {
        Surroundings around = new Surroundings(p, viewOf(p));
        if (around.kinds.isEmpty()) {
            return;
        }
        boolean reports = p.has(Events.class) && p.settings(Events.class).choice(Events::hasHits);
        PlaneBounce planes = new PlaneBounce(p, around, Reach.of(p, viewOf(p)));
        // Who has been dealt with leaves the first conditional in this column, which is then put back.
        Scalar deflected = p.get(Velocity.DEFLECTED);
        p.set(Velocity.DEFLECTED, Scalar.of(0));
        planes.apply(reports);
        if (reports || !around.kinds.isFloorAlone()) {
            around.run(
                    around.kinds.procedure(
                            reports ? REPORTING : SILENT, (code, kinds) -> new Collision(code, kinds, reports)),
                    planes.suspect.and(p.get(Velocity.DEFLECTED).equalTo(0)));
        }
        p.set(Velocity.DEFLECTED, p.get(Velocity.DEFLECTED).max(deflected));
    }

    private Colliders colliders() {
        if (colliders == null) {
            colliders = new Colliders(simulation());
        }
        return colliders;
    }
}
