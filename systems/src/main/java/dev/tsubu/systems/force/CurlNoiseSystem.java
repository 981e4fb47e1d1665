package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * In {@link Phase#FORCES}: adds to the acceleration the curl of a noise potential, after Bridson, Hourihan and
 * Nordenstam, "Curl-Noise for Procedural Fluid Flow". The potential is value noise, whose slope is known exactly.
 */
@Stored("curl noise system")
public final class CurlNoiseSystem extends FieldSystem<CurlNoise> {
    private static final int[] AXIS_MULTIPLIERS = {0x27d4eb2f, 0x165667b1, 0x61c88647};

    /** A potential at a place, with its derivative along each axis that has been interpolated so far. */
    private record Sample(Scalar value, List<Scalar> slopes) {}

    public CurlNoiseSystem() {
        super(Phase.FORCES, CurlNoise.class);
    }

    @Override
    protected void define(Particle p, Settings<CurlNoise> noise) {
        Vec place = p.position().sub(noise.vec(n -> n.position)).div(noise.scalar(n -> n.scale));
        IntFunction<Vec> gradient = part -> {
            Sample sample = interpolate(place, place.dimensions() - 1, Bits.of(0), part);
            Vec slope = new Vec(sample.slopes);
            if (noise.choice(n -> n.reach == 0)) {
                return slope;
            }
            // Fading the potential, not the push, keeps the field free of sinks at its edge too.
            Scalar perReachSquared = noise.scalar(n -> n.scale / n.reach).squared();
            Scalar inside =
                    place.lengthSquared().mul(perReachSquared).complement().max(0);
            return slope.mul(inside.squared())
                    .sub(place.mul(sample.value.mul(inside).mul(perReachSquared.mul(4))));
        };
        Vec curl = gradient.apply(2).perpendicular().negate();
        if (p.dimensions() == 3) {
            List<Vec> of = IntStream.range(0, 3).mapToObj(gradient).toList();
            curl = Vec.of(
                    3,
                    axis -> of.get((axis + 2) % 3)
                            .get((axis + 1) % 3)
                            .sub(of.get((axis + 1) % 3).get((axis + 2) % 3)));
        }
        p.accelerate(curl.mul(noise.scalar(n -> n.strength)));
    }

    /** Blends one part of the potential between the cell's corners, along this axis and those below it. */
    private static Sample interpolate(Vec place, int axis, Bits corner, int part) {
        if (axis < 0) {
            // One hash of the corner gives ten bits to each of the three parts.
            return new Sample(
                    corner.hash().shiftLeft(10 * part).toFraction().mul(2).sub(1), List.of());
        }
        Scalar cell = place.get(axis).floor();
        Scalar t = place.get(axis).sub(cell);
        Scalar weight = t.squared().mul(t).mul(t.mul(t.mul(6).sub(15)).add(10));
        Scalar weightSlope = t.mul(t.complement()).squared().mul(30);
        Bits lower = corner.add(cell.round().mul(AXIS_MULTIPLIERS[axis]));
        Sample low = interpolate(place, axis - 1, lower, part);
        Sample high = interpolate(place, axis - 1, lower.add(AXIS_MULTIPLIERS[axis]), part);
        List<Scalar> slopes = new ArrayList<>();
        IntStream.range(0, axis)
                .forEach(below -> slopes.add(low.slopes.get(below).lerp(high.slopes.get(below), weight)));
        slopes.add(high.value.sub(low.value).mul(weightSlope));
        return new Sample(low.value.lerp(high.value, weight), slopes);
    }
}
