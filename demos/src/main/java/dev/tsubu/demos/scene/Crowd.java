package dev.tsubu.demos.scene;

import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.View;

/** Keeps a picture much the same when a scene is scaled. */
public final class Crowd {
    private Crowd() {}

    /** Returns the view, 1.6 times as wide as it is high, that so many particles fill at so many to a square metre. */
    public static View.Flat view(int count, float density) {
        float height = (float) Math.sqrt(count / density / 1.6);
        return new View.Flat(0, 0, 1.6f * height, height);
    }

    /** Sets size and opacity so that {@code count} particles give a little more light than {@code usual} at this size. */
    public static void fit(Appearance look, float size, float opacity, double count, double usual) {
        double crowding = Math.max(count, 1) / usual;
        look.size = (float) (size * Math.min(2, StrictMath.pow(crowding, -0.3)));
        look.opacity = (float) Math.min(1, opacity * StrictMath.pow(crowding, -0.3));
    }
}
