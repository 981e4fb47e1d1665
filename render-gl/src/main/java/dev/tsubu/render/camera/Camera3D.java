package dev.tsubu.render.camera;

import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.View;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** Orbits a target in perspective, with y up. */
@Stored("deep camera")
public final class Camera3D extends Camera {
    /** The angle across the picture's height, or across this much of its width if that is less. */
    private static final float FIELD_OF_VIEW = (float) Math.toRadians(38);

    private static final float NARROWEST = 1.5f;
    private static final float RADIANS_PER_PIXEL = 0.006f;
    private static final float STEEPEST = 1.55f;

    @Stored("distance")
    private float distance;

    @Stored("yaw")
    private float yaw;

    @Stored("pitch")
    private float pitch;

    /** Looks from a distance: {@code yaw} degrees round from +z toward +x, and {@code pitch} degrees above level. */
    public Camera3D(Vector3fc target, float distance, float yaw, float pitch) {
        View.Deep checked = new View.Deep(target.y(), distance, yaw, pitch);
        this.target.set(target);
        this.distance = checked.distance();
        this.yaw = (float) Math.toRadians(checked.yaw());
        this.pitch = (float) Math.toRadians(checked.pitch());
    }

    @Override
    public Matrix4f viewProjection() {
        float fit = Math.min(1, aspect() / NARROWEST);
        return new Matrix4f()
                .scale(fit, fit, 1)
                .perspective(FIELD_OF_VIEW, aspect(), distance / 50, distance * 50)
                .arcball(distance, target, pitch, -yaw);
    }

    @Override
    public void zoom(float factor, float x, float y) {
        distance = Math.max(1e-3f, Math.min(1e6f, distance / factor));
    }

    @Override
    public void drag(float right, float down) {
        yaw -= right * RADIANS_PER_PIXEL;
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch + down * RADIANS_PER_PIXEL));
    }
}
