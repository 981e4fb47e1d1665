package dev.tsubu.render.camera;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Looks straight at the xy plane, and shows at least a given rectangle of it without stretching. */
public final class Camera2D extends Camera {
    private static final float MOST_ZOOM = 1000;

    private final float metresWide;
    private final float metresHigh;
    private float zoom = 1;

    public Camera2D(float centreX, float centreY, float metresWide, float metresHigh) {
        Range size = new Range(1e-9, Setting.LIMIT, "m");
        this.metresWide = (float) size.check("The view's width", metresWide);
        this.metresHigh = (float) size.check("The view's height", metresHigh);
        target.set(centreX, centreY, 0);
    }

    @Override
    public Matrix4f viewProjection() {
        float high = Math.max(metresHigh, metresWide / aspect()) / zoom;
        return new Matrix4f()
                .orthoSymmetric(high * aspect(), high, -Setting.LIMIT, Setting.LIMIT)
                .translate(-target.x, -target.y, 0);
    }

    @Override
    public void zoom(float factor, float x, float y) {
        Vector3f fixed = toWorld(x, y);
        zoom = Math.max(1 / MOST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
        target.add(fixed.sub(toWorld(x, y)));
    }

    @Override
    public void drag(float right, float down) {
        pan(right, down);
    }
}
