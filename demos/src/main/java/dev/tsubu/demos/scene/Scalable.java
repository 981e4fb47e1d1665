package dev.tsubu.demos.scene;

/** A scene that can have any number of particles. */
public interface Scalable {
    /** Sets the parameters so that about this many are alive once it is in full swing. */
    void scaleTo(int particles);
}
