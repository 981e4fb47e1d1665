package dev.tsubu.render;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.ByColumn;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.OpacityBy;
import dev.tsubu.systems.look.SizeBy;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Scale;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** How one group is drawn in one frame: the variant of the shader, and the values that it is given. */
final class Material {
    private static final Gradient WHITE = Gradient.of(Color.WHITE);
    private static final Curve LEVEL = Curve.of(1);
    private static final Trail NO_TRAIL = new Trail();
    private static final List<Vector2fc> SQUARE = List.of(new Vector2f(1));

    /** The widest point, in pixels, that is still cheaper than a quad when it must hold a turned sprite. */
    private static final float WIDEST_TURNED_POINT = 24;

    final Group group;
    final Appearance look;
    final @Nullable Frames frames;

    private final Matrix4f matrix;
    private final Viewport viewport;
    private final List<Track> tracks;
    private final List<Vector2fc> frameSizes;
    private final Appearance.Align align;

    /** Whether each sprite is one point, which costs a quarter of the vertices of a quad. */
    final boolean asPoints;

    Material(Group group, @Nullable Frames frames, Matrix4fc viewProjection, Viewport viewport, float widestPoint) {
        this.group = group;
        this.frames = frames;
        this.viewport = viewport;
        look = group.get(Appearance.class);
        matrix = viewProjection.translate(Drawn.origin(group), new Matrix4f());
        tracks = List.of(
                look.sizeOverLife,
                Objects.requireNonNullElse(look.heightOverLife, look.sizeOverLife),
                look.opacityOverLife,
                look.rotation,
                look.spin);
        frameSizes = frames == null
                ? SQUARE
                : frames.sizes.stream()
                        .map(size -> relativeSize(size, frames.sizes.get(0)))
                        .toList();
        align = look.sprite == Appearance.Sprite.DASH || look.stretch > 0
                ? Appearance.Align.VELOCITY
                : look.align == Appearance.Align.HEADING && !group.has(Course.HEADING)
                        ? Appearance.Align.VELOCITY
                        : look.align;
        boolean upright = align == Appearance.Align.NONE && !turns();
        asPoints = !look.isSolid()
                && look.stretch == 0
                && widestSprite() * (upright ? 1 : 1.5f) + 2
                        < (upright ? widestPoint : Math.min(widestPoint, WIDEST_TURNED_POINT));
    }

    private Vector2fc relativeSize(Vector2ic size, Vector2ic first) {
        Vector2ic unit = requireNonNull(look.flipbook).play() == Flipbook.Play.RANDOM ? size : first;
        return new Vector2f(size).div(unit.x(), look.heightOverLife == null ? unit.x() : unit.y());
    }

    private boolean turns() {
        return !look.rotation.equals(Track.ZERO) || !look.spin.equals(Track.ZERO);
    }

    /** Returns the most pixels across that a sprite can be, which in perspective is at the near plane. */
    private float widestSprite() {
        float metres = group.has(Radius.METRES)
                ? 2 * greatest(Radius.METRES)
                : look.size * (group.has(Scale.FACTOR) ? greatest(Scale.FACTOR) : 1);
        float shape = (float) frameSizes.stream()
                .mapToDouble(size -> Math.max(size.x(), size.y()))
                .max()
                .orElseThrow();
        float factor = Math.max(tracks.get(0).reach(), tracks.get(1).reach()) * shape * Math.max(1, look.aspect);
        factor *= group.has(SizeBy.class) ? Track.ONE.times(sizeByColumn()).reach() : 1;
        Vector4f depth = matrix.getRow(3, new Vector4f());
        float leastW = depth.x == 0 && depth.y == 0 && depth.z == 0
                ? depth.w
                : 1 / new Vector4f(0, 0, -1, 1).mul(matrix.invert(new Matrix4f())).w;
        return leastW > 0
                ? metres * factor * matrix.getRow(0, new Vector3f()).length() * viewport.width() / 2 / leastW
                : Float.POSITIVE_INFINITY;
    }

    private Curve sizeByColumn() {
        return group.has(SizeBy.class) ? group.get(SizeBy.class).curve : LEVEL;
    }

    private float greatest(FloatColumn column) {
        if (group.isOnDevice()) {
            return Float.POSITIVE_INFINITY;
        }
        float[] values = group.floats(column);
        int most = 0;
        for (int row = 0, count = group.count(); row < count; row++) {
            most = Math.max(most, Float.floatToRawIntBits(values[row]) & Integer.MAX_VALUE);
        }
        return Float.intBitsToFloat(most);
    }

    /** Names the variant of the shader, which reads only the columns that the group has and its look needs. */
    List<String> features() {
        Map<String, Boolean> features = new TreeMap<>();
        features.put(look.sprite.name(), true);
        features.put("POINTS", asPoints);
        features.put("HAS_GAPS", group.isOnDevice());
        features.put("ALONG_" + align, true);
        features.put("TURNS", turns());
        features.put("OWN_HEIGHT", look.heightOverLife != null);
        features.put("BY_" + look.key, !look.palette.equals(WHITE));
        features.put(
                "BY_CHANCE",
                tracks.stream()
                        .flatMap(track -> Stream.of(track.low(), track.high()))
                        .anyMatch(span -> span.from() != span.to()));
        if (look.flipbook != null) {
            features.put("PLAY_" + look.flipbook.play(), look.flipbook.frames() > 1);
        }
        Map.of(
                        "Z",
                        VectorColumn.POSITION.z(),
                        "PREVIOUS",
                        VectorColumn.PREVIOUS_POSITION.x(),
                        "VELOCITY",
                        VectorColumn.VELOCITY.x(),
                        "NORMAL",
                        Facing.NORMAL.x(),
                        "AGE",
                        Life.AGE,
                        "SPAN",
                        Life.SPAN,
                        "RADIUS",
                        Radius.METRES,
                        "SCALE",
                        Scale.FACTOR,
                        "TINT",
                        Tint.COLOR)
                .forEach((name, column) -> features.put("HAS_" + name, group.has(column)));
        new Attributes(group).definitions().forEach(definition -> features.put(definition, true));
        features.values().removeIf(present -> !present);
        return List.copyOf(features.keySet());
    }

    Ramps ramps() {
        Trail trail = group.has(Trail.class) ? group.get(Trail.class) : NO_TRAIL;
        return new Ramps(
                look.colorOverLife,
                tracks.stream().limit(4).map(Track::curve).toList(),
                look.palette,
                look.spin.curve(),
                trail.widthAlong,
                trail.colorAlong,
                frameSizes,
                group.has(ColorBy.class) ? group.get(ColorBy.class).gradient : WHITE,
                sizeByColumn(),
                group.has(OpacityBy.class) ? group.get(OpacityBy.class).curve : LEVEL);
    }

    float interpolation() {
        return group.isAsleep() ? 1 : group.simulation().clock().interpolation();
    }

    /** Makes the shader current, and sets its uniforms. */
    void apply(Shader shader) {
        shader.use();
        glUniformMatrix4fv(shader.uniform("viewProjection"), false, matrix.get(new float[16]));
        float halfWidth = viewport.width() / 2f;
        float halfHeight = viewport.height() / 2f;
        glUniform4f(
                shader.uniform("viewport"), viewport.x() + halfWidth, viewport.y() + halfHeight, halfWidth, halfHeight);
        glUniform1f(shader.uniform("stepSeconds"), (float) group.simulation().stepSeconds());
        glUniform1f(shader.uniform("interpolation"), interpolation());
        glUniform1f(shader.uniform("size"), look.size);
        glUniform1f(shader.uniform("aspect"), look.aspect);
        glUniform1f(shader.uniform("stretch"), look.stretch);
        glUniform1f(shader.uniform("opacity"), look.opacity);
        glUniform1f(shader.uniform("fullSpeed"), look.fullSpeed);
        glUniform1f(shader.uniform("covering"), look.blend.adds() ? 0 : 1);
        glUniform1f(shader.uniform("frameCount"), frameSizes.size());
        glUniform1f(shader.uniform("frameRate"), look.flipbook == null ? 0 : look.flipbook.rate());
        if (frames != null) {
            glUniform2f(shader.uniform("frameTexels"), frames.width, frames.height);
            glUniform1f(shader.uniform("frameReach"), frames.reach);
        }
        for (int use = 0; use < Attributes.BY_COLUMN.size(); use++) {
            if (group.has(Attributes.BY_COLUMN.get(use))) {
                ByColumn by = group.get(Attributes.BY_COLUMN.get(use));
                // A range of no length is a step.
                float length = Math.abs(by.to - by.from) < Float.MIN_NORMAL ? Float.MIN_NORMAL : by.to - by.from;
                glUniform2f(shader.uniform("followed[" + use + "]"), by.from, 1 / length);
            }
        }
        for (int i = 0; i < tracks.size(); i++) {
            Span low = tracks.get(i).low();
            Span high = tracks.get(i).high();
            glUniform4f(
                    shader.uniform("tracks[" + i + "]"),
                    low.from(),
                    low.to() - low.from(),
                    high.from(),
                    high.to() - high.from());
            glUniform1f(shader.uniform("relative[" + i + "]"), tracks.get(i).relative() ? 1 : 0);
        }
    }
}
