package dev.tsubu.render.paint;

import dev.tsubu.render.gl.Viewport;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A sketch that projects the world onto a painter's pixels. */
public final class WorldSketch implements Sketch {
    private final Painter painter;
    private final Matrix4fc viewProjection;
    private final Viewport viewport = Viewport.current();
    private final float pixelsPerPoint;

    /** Draws into the viewport that is current now, once the painter is flushed. */
    public WorldSketch(Painter painter, Matrix4fc viewProjection, float pixelsPerPoint) {
        this.painter = painter;
        this.viewProjection = viewProjection;
        this.pixelsPerPoint = pixelsPerPoint;
    }

    @Override
    public void line(Vector3fc from, Vector3fc to, float width, Color color) {
        Vector4f start = clip(from);
        Vector4f end = clip(to);
        float startDepth = beyondNearPlane(start);
        float endDepth = beyondNearPlane(end);
        if (startDepth > 0 || endDepth > 0) {
            Vector4f crossing = start.lerp(end, startDepth / (startDepth - endDepth), new Vector4f());
            painter.line(
                    pixel(startDepth > 0 ? start : crossing),
                    pixel(endDepth > 0 ? end : crossing),
                    width * pixelsPerPoint,
                    color);
        }
    }

    @Override
    public void triangle(Vector3fc a, Vector3fc b, Vector3fc c, Color color) {
        List<Vector4f> corners = List.of(clip(a), clip(b), clip(c));
        if (corners.stream().allMatch(corner -> beyondNearPlane(corner) > 0)) {
            painter.triangle(pixel(corners.get(0)), pixel(corners.get(1)), pixel(corners.get(2)), color);
        }
    }

    @Override
    public void circle(Vector3fc centre, float radius, float stroke, Color color) {
        box(centre, 2 * radius, 2 * radius, Float.MAX_VALUE, stroke, color);
    }

    @Override
    public void rectangle(Vector3fc centre, float width, float height, float stroke, Color color) {
        box(centre, width, height, 4 * pixelsPerPoint, stroke, color);
    }

    private void box(Vector3fc centre, float width, float height, float corner, float stroke, Color color) {
        Vector4f place = clip(centre);
        if (beyondNearPlane(place) > 0) {
            float pixelsPerMetre = viewProjection.getRow(0, new Vector3f()).length() * viewport.width() / 2 / place.w;
            painter.box(
                    pixel(place),
                    width * pixelsPerMetre,
                    height * pixelsPerMetre,
                    corner,
                    stroke * pixelsPerPoint,
                    color);
        }
    }

    @Override
    public void label(Vector3fc place, String text, float size, Align align, Color color) {
        Vector4f clipped = clip(place);
        if (beyondNearPlane(clipped) > 0) {
            Vector3f at = pixel(clipped);
            float width = painter.textWidth(text, size * pixelsPerPoint, Painter.Weight.REGULAR);
            float left = switch (align) {
                case LEFT -> at.x;
                case CENTRE -> at.x - width / 2;
                case RIGHT -> at.x - width;
            };
            painter.text(text, left, at.y, size * pixelsPerPoint, Painter.Weight.REGULAR, color);
        }
    }

    private Vector4f clip(Vector3fc place) {
        return new Vector4f(place, 1).mul(viewProjection);
    }

    private static float beyondNearPlane(Vector4f clip) {
        return clip.z + clip.w;
    }

    private Vector3f pixel(Vector4f clip) {
        return new Vector3f(
                (1 + clip.x / clip.w) * viewport.width() / 2,
                (1 - clip.y / clip.w) * viewport.height() / 2,
                clip.z / clip.w);
    }
}
