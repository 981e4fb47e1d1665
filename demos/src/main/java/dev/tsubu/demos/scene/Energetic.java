package dev.tsubu.demos.scene;

/** A scene in which energy means something. */
public interface Energetic {
    /** Returns the total, in joules. */
    double energy();
}
