package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Mesh;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Radius;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Draws every group that has a {@link Position} and an {@link Appearance}, into the current framebuffer and viewport,
 * and leaves OpenGL's state as it found it. Solids come first, then the other groups in order of creation.
 */
public final class ParticleRenderer implements AutoCloseable {
    private static final int QUAD_VERTICES = 4;
    private static final int CUBE_VERTICES = 14;
    private static final Gradient NO_PALETTE = Gradient.of(Color.WHITE);

    private final Map<List<String>, Shader> shaders = new HashMap<>();
    private final float[] matrix = new float[16];
    private final Instances instances;
    private final Ramps ramps;

    /** Needs a current OpenGL 3.3 context, as do all its methods. */
    public ParticleRenderer() {
        GraphicsUnavailableException.requireOpenGl33();
        try (BorrowedState state = new BorrowedState()) {
            instances = new Instances();
            ramps = new Ramps();
        }
    }

    /** Whether any group is drawn as a mesh, whose edges are smooth only in a multisampled framebuffer. */
    public static boolean hasMeshes(Simulation simulation) {
        return simulation.entitiesWith(Appearance.class).stream()
                .map(entity -> entity.get(Appearance.class))
                .anyMatch(look -> look.isMesh() || look.sprite == Appearance.Sprite.CUBE);
    }

    /** Draws the particles as they are at the simulation's {@link Clock#interpolation()}. */
    public void draw(Simulation simulation, Matrix4fc viewProjection) {
        Viewport viewport = Viewport.current();
        if (viewport.isEmpty()) {
            return;
        }

        List<Group> groups = simulation.groups().stream()
                .filter(group -> group.has(Appearance.class) && group.has(VectorColumn.POSITION))
                .sorted(Comparator.comparing(
                        group -> !group.get(Appearance.class).isSolid()))
                .toList();
        try (BorrowedState state = new BorrowedState()) {
            for (Group group : groups) {
                group.interpolate();
                if (group.count() > 0) {
                    boolean deep = simulation.dimensions() == 3;
                    Appearance look = group.get(Appearance.class);
                    state.useDepth(deep, deep && look.isSolid());
                    viewProjection
                            .translate(Drawn.origin(group), new Matrix4f())
                            .get(matrix);
                    draw(group, look, viewport);
                }
            }
        }
    }

    private void draw(Group group, Appearance look, Viewport viewport) {
        Shader shader = shaders.computeIfAbsent(features(group, look), defines -> new Shader("particle", defines));
        Simulation simulation = group.simulation();
        shader.use();
        ramps.bind(look);
        glUniformMatrix4fv(shader.uniform("viewProjection"), false, matrix);
        glUniform2f(shader.uniform("halfViewport"), viewport.width() / 2f, viewport.height() / 2f);
        glUniform1f(shader.uniform("stepSeconds"), (float) simulation.stepSeconds());
        glUniform1f(
                shader.uniform("interpolation"),
                group.isAsleep() ? 1 : simulation.clock().interpolation());
        glUniform1f(shader.uniform("size"), look.size);
        glUniform1f(shader.uniform("aspect"), look.aspect);
        glUniform1f(shader.uniform("opacity"), look.opacity);
        glUniform1f(shader.uniform("fullSpeed"), look.fullSpeed);
        glUniform1f(shader.uniform("covering"), look.blend == Appearance.Blend.ADDITIVE ? 0 : 1);
        switch (look.sprite) {
            case SURFACE -> instances.drawMesh(group, shader, GL_TRIANGLES, meshRows(group, Mesh::triangles));
            case LINES -> instances.drawMesh(group, shader, GL_LINES, meshRows(group, Mesh::lines));
            case CUBE -> instances.drawStrips(group, shader, CUBE_VERTICES);
            default -> instances.drawStrips(group, shader, QUAD_VERTICES);
        }
    }

    private static int[] meshRows(Group group, BiFunction<Mesh, Group, int[]> part) {
        return group.components().stream()
                .filter(Mesh.class::isInstance)
                .map(mesh -> part.apply((Mesh) mesh, group))
                .filter(rows -> rows.length > 0)
                .findFirst()
                .orElse(new int[0]);
    }

    /** Names the variant of the shader, which reads only the columns that the group has and its look needs. */
    private static List<String> features(Group group, Appearance look) {
        Map<String, Boolean> features = new TreeMap<>(Map.of(
                look.sprite.name(),
                true,
                "BY_" + look.key.name(),
                !look.palette.equals(NO_PALETTE),
                "HAS_Z",
                group.has(VectorColumn.POSITION.z()),
                "HAS_VELOCITY",
                group.has(VectorColumn.VELOCITY),
                "HAS_NORMAL",
                group.has(Facing.NORMAL),
                "HAS_AGE",
                group.has(Life.AGE),
                "HAS_SPAN",
                group.has(Life.SPAN),
                "HAS_RADIUS",
                group.has(Radius.METRES),
                "HAS_TINT",
                group.has(Tint.COLOR)));
        features.values().removeIf(present -> !present);
        return List.copyOf(features.keySet());
    }

    @Override
    public void close() {
        shaders.values().forEach(Shader::close);
        instances.close();
        ramps.close();
    }
}
