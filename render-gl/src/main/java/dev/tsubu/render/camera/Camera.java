package dev.tsubu.render.camera;

import dev.tsubu.engine.state.Stored;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Maps the world to a picture of a given size. */
@Stored("camera")
public abstract sealed class Camera permits Camera2D, Camera3D {
    /** The point in the middle of the picture. */
    public final Vector3f target = new Vector3f();

    @Stored("width")
    private int width = 1;

    @Stored("height")
    private int height = 1;

    /** Sets the size of the picture. An empty one, as of a minimised window, is ignored. */
    public final void resize(int pixelsWide, int pixelsHigh) {
        if (pixelsWide > 0 && pixelsHigh > 0) {
            width = pixelsWide;
            height = pixelsHigh;
        }
    }

    public abstract Matrix4f viewProjection();

    /** Brings things closer by this factor, about a pixel where the camera can. */
    public abstract void zoom(float factor, float x, float y);

    /** Moves the view as a drag by so many pixels would: a pan in 2D, an orbit in 3D. */
    public abstract void drag(float right, float down);

    /** Slides the view so that what is at the target's depth follows a drag. */
    public final void pan(float right, float down) {
        target.add(toWorld(0, 0).sub(toWorld(right, down)));
    }

    /** Returns the point under a pixel, on the plane through the target that faces the camera. */
    public final Vector3f toWorld(float x, float y) {
        return toWorld(x, y, target);
    }

    /** Returns the point under a pixel that is as deep in the picture as {@code level}. */
    public final Vector3f toWorld(float x, float y, Vector3fc level) {
        Matrix4f matrix = viewProjection();
        Vector3f from = toPixel(level);
        float depth = new Vector4f(level, 1).mul(matrix).w;
        Vector3f right = matrix.getRow(0, new Vector3f());
        Vector3f up = matrix.getRow(1, new Vector3f());
        return new Vector3f(level)
                .fma((x - from.x) * 2 / width * depth / right.lengthSquared(), right)
                .fma((from.y - y) * 2 / height * depth / up.lengthSquared(), up);
    }

    /** Returns the pixel that shows a point, with its depth as z: from −1 to 1 if it is in view. */
    public final Vector3f toPixel(Vector3fc point) {
        Vector3f place = viewProjection().transformProject(point, new Vector3f());
        return place.set((1 + place.x) * width / 2, (1 - place.y) * height / 2, place.z);
    }

    final float aspect() {
        return (float) width / height;
    }
}
