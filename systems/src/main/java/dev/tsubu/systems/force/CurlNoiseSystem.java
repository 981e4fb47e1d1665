package dev.tsubu.systems.force;

import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Noise;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * In {@link Phase#FORCES}: adds to the acceleration the curl of a noise potential, after Bridson, Hourihan and
 * Nordenstam, "Curl-Noise for Procedural Fluid Flow". The potential is value noise, whose slope is known exactly.
 */
@Stored("curl noise system")
public final class CurlNoiseSystem extends FieldSystem<CurlNoise> {
    public CurlNoiseSystem() {
        super(Phase.FORCES, CurlNoise.class);
    }

    @Override
    protected void define(Particle p, Settings<CurlNoise> noise) {
        Vec place = p.position().sub(noise.vec(n -> n.position)).div(noise.scalar(n -> n.scale));
        IntFunction<Vec> gradient = part -> {
            Noise.Sample sample = Noise.at(place, Bits.of(0), part);
            Vec slope = new Vec(sample.slopes());
            if (noise.choice(n -> n.reach == 0)) {
                return slope;
            }
            // Fading the potential, not the push, keeps the field free of sinks at its edge too.
            Scalar perReachSquared = noise.scalar(n -> n.scale / n.reach).squared();
            Scalar inside =
                    place.lengthSquared().mul(perReachSquared).complement().max(0);
            return slope.mul(inside.squared())
                    .sub(place.mul(sample.value().mul(inside).mul(perReachSquared.mul(4))));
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
}
