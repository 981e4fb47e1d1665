package dev.tsubu.render.camera;

import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.View;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Looks straight at the xy plane, and shows at least a given rectangle of it without stretching. */
@Stored("flat camera")
public final class Camera2D extends Camera {
    private static final float MOST_ZOOM = 1000;

    @Stored("view")
    private final View.Flat view;

    @Stored("zoom")
    private float zoom = 1;

    public Camera2D(float centreX, float centreY, float metresWide, float metresHigh) {
        view = new View.Flat(centreX, centreY, metresWide, metresHigh);
        target.set(centreX, centreY, 0);
    }

    @Override
    public Matrix4f viewProjection() {
        float high = Math.max(view.height(), view.width() / aspect()) / zoom;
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
