package dev.tsubu.systems.emit;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

/** Random unit vectors, spread evenly. */
final class Directions {
    private Directions() {}

    static Scalar anyAngle(Particle p) {
        return p.random((float) -Math.PI, (float) Math.PI);
    }

    static Vec any(Particle p) {
        return within(p, p.vec(0, 1, 0), Scalar.of((float) Math.PI));
    }

    /** Draws from the fan or cone of so many radians on each side of a unit vector. */
    static Vec within(Particle p, Vec axis, Scalar spread) {
        if (p.dimensions() == 2) {
            Scalar turn = p.random(-1, 1).mul(spread);
            return axis.mul(turn.cos()).add(axis.perpendicular().mul(turn.sin()));
        }
        // A sphere's area is even along any axis. The drop from the pole, 1 − cos, is kept exact for narrow cones.
        Scalar drop = spread.mul(0.5f).sin().squared().mul(2).mul(p.random());
        Scalar out = drop.mul(Scalar.of(2).sub(drop)).max(0).sqrt();
        Vec side = axis.cross(axis.x().abs().lessThan(0.7f).select(p.vec(1, 0, 0), p.vec(0, 1, 0)))
                .direction();
        Scalar angle = anyAngle(p);
        return axis.mul(drop.complement())
                .add(side.mul(angle.cos().mul(out)))
                .add(axis.cross(side).mul(angle.sin().mul(out)));
    }
}
