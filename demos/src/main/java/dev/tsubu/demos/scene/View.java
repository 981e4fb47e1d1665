package dev.tsubu.demos.scene;

/** What the camera shows at first, and so whether the scene is 2D or 3D. */
public sealed interface View {
    /** A rectangle of a 2D scene, in metres. */
    record Flat(float centreX, float centreY, float width, float height) implements View {}

    /** A view of a point on the y axis of a 3D scene, from so many metres, degrees round and degrees up. */
    record Deep(float targetHeight, float distance, float yaw, float pitch) implements View {}

    default int dimensions() {
        return this instanceof Flat ? 2 : 3;
    }
}
