package dev.tsubu.engine.formula;

import dev.tsubu.engine.setting.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Value noise: a random number from −1 to 1 at each point with whole coordinates, blended between them so that the
 * slope and the curvature are continuous. {@link Vec#noise()} and {@link Scalar#noise()} are the short ways to it.
 */
public final class Noise {
    /** The number of independent noises that share a seed, and with it the cost of hashing. */
    public static final int CHANNELS = 3;

    /** Not 0, which hashes to 0 and so would put the least value at the origin. */
    static final int USUAL_SEED = 0x2545f491;

    private static final int[] AXIS_MULTIPLIERS = {0x27d4eb2f, 0x165667b1, 0x61c88647};

    /** The noise at a place, and its exact derivative along each axis. A part that is not used costs nothing. */
    public record Sample(Scalar value, List<Scalar> slopes) {}

    private Noise() {}

    /** Samples one channel of a seed's noise, at a place of one to three axes, each within ±2²². */
    public static Sample at(Vec place, Bits seed, int channel) {
        new Range(1, AXIS_MULTIPLIERS.length, "").check("The number of a noise's axes", place.dimensions());
        new Range(0, CHANNELS - 1, "").check("A noise's channel", channel);
        return interpolate(place, place.dimensions() - 1, seed, channel);
    }

    /** Blends between the cell's corners, along this axis and those below it. */
    private static Sample interpolate(Vec place, int axis, Bits corner, int channel) {
        if (axis < 0) {
            // One hash of the corner gives ten bits to each channel.
            return new Sample(
                    corner.hash().shiftLeft(10 * channel).toFraction().mul(2).sub(1), List.of());
        }
        Scalar cell = place.get(axis).floor();
        Scalar t = place.get(axis).sub(cell);
        Scalar weight = t.squared().mul(t).mul(t.mul(t.mul(6).sub(15)).add(10));
        Scalar weightSlope = t.mul(t.complement()).squared().mul(30);
        Bits lower = corner.add(cell.round().mul(AXIS_MULTIPLIERS[axis]));
        Sample low = interpolate(place, axis - 1, lower, channel);
        Sample high = interpolate(place, axis - 1, lower.add(AXIS_MULTIPLIERS[axis]), channel);
        List<Scalar> slopes = new ArrayList<>();
        IntStream.range(0, axis)
                .forEach(below -> slopes.add(low.slopes.get(below).lerp(high.slopes.get(below), weight)));
        slopes.add(high.value.sub(low.value).mul(weightSlope));
        return new Sample(low.value.lerp(high.value, weight), List.copyOf(slopes));
    }
}
