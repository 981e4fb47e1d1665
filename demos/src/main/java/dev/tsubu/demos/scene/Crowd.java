package dev.tsubu.demos.scene;

import dev.tsubu.systems.look.Appearance;

/** Keeps a picture's brightness much the same when a scene is scaled. */
public final class Crowd {
    private Crowd() {}

    /** Sets size and opacity so that {@code count} particles give a little more light than {@code usual} at this size. */
    public static void fit(Appearance look, float size, float opacity, double count, double usual) {
        double crowding = Math.max(count, 1) / usual;
        look.size = (float) (size * Math.min(2, StrictMath.pow(crowding, -0.3)));
        look.opacity = (float) Math.min(1, opacity * StrictMath.pow(crowding, -0.3));
    }
}
