package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import java.util.stream.Stream;

/**
 * How near a particle must come to touch, in one substep. Every length here is a share of the coordinates in play, since
 * those decide how much is lost to rounding; so a scene behaves the same in any units.
 *
 * @param radius the particle's own or, among solids, a few skins if that is more: a point must not slip between flush boxes
 * @param skin the depth within which rounding may have put it on either side of a surface
 */
record Reach(Scalar radius, Scalar skin) {
    /** About eight of a float's last digit. */
    private static final float SKIN = 0x1p-20f;

    private static final float LEAST_RADIUS = 4;

    /** The skins within which a particle that has stuck is still on the surface. */
    private static final float STUCK = 64;

    static Reach of(Particle p, Settings<Colliders.View> view) {
        Scalar skin = Stream.concat(p.get(Velocity.START).axes().stream(), p.position().axes().stream())
                .map(Scalar::abs)
                .reduce(view.scalar(v -> v.table.size), Scalar::max)
                .mul(SKIN);
        Kinds kinds = view.choice(v -> v.kinds);
        return new Reach(
                kinds.hasBounded() || kinds.has(Kind.HOLLOW)
                        ? Radius.of(p).max(skin.mul(view.scalar(v -> v.table.hasSolids ? LEAST_RADIUS : 0)))
                        : Radius.of(p),
                skin);
    }

    /** Whether its radius is just that which rounding calls for. */
    Mask isOfPoint() {
        return radius.atMost(skin.mul(LEAST_RADIUS));
    }

    /** The clearance up to which a sticky surface holds it. */
    Scalar hold() {
        return skin.mul(STUCK);
    }

    /** How near its path a solid must be to matter. */
    Scalar margin(Kinds kinds) {
        return radius.add(kinds.has(Kind.STICK) ? hold().add(skin) : skin);
    }
}
