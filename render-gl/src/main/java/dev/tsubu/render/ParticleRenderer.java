package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_POINT_SIZE_RANGE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glGetFloatv;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import dev.tsubu.engine.Clock;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.render.gl.Texture;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Mesh;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Position;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws every group that has a {@link Position} and an {@link Appearance}, into the current framebuffer and viewport,
 * and leaves OpenGL's state as it found it. Solids come first, then the other groups in order of creation. Those that
 * are ordered by depth are sorted together, and drawn in the place of the first. Grids come before all groups, but in 3D
 * after the solids.
 */
public final class ParticleRenderer implements AutoCloseable {
    private static final int QUAD_VERTICES = 4;
    private static final int CUBE_VERTICES = 14;

    private final Map<List<String>, Shader> spriteShaders = new HashMap<>();
    private final Map<List<String>, Shader> ribbonShaders = new HashMap<>();
    private final Cache<Ramps, Texture> ramps = new Cache<>(Ramps::bake, Texture::close);
    private final Cache<Frames.Source, Frames> frames = new Cache<>(Frames::new, Frames::close);
    private final DepthOrder depthOrder = new DepthOrder();
    private final Instances instances;
    private final GridSlices grids;
    private final float widestPoint;
    private Cost cost = new Cost(0, 0);

    /** What a {@link #draw} took: its draw calls, and the time that it spent handing columns to OpenGL. */
    public record Cost(int drawCalls, long uploadNanos) {}

    /** Needs a current OpenGL 3.3 context, as do all its methods. */
    public ParticleRenderer() {
        GraphicsUnavailableException.requireOpenGl33();
        instances = new Instances();
        grids = new GridSlices();
        float[] range = new float[2];
        glGetFloatv(GL_POINT_SIZE_RANGE, range);
        widestPoint = range[1];
    }

    /** Whether any group is drawn as a mesh, whose edges are smooth only in a multisampled framebuffer. */
    public static boolean hasMeshes(Simulation simulation) {
        return simulation.entitiesWith(Appearance.class).stream()
                .map(entity -> entity.get(Appearance.class))
                .anyMatch(look -> look.isMesh() || look.sprite == Appearance.Sprite.CUBE);
    }

    public Cost lastCost() {
        return cost;
    }

    /** Draws with a matrix of 16 floats in column order, such as a libGDX camera's {@code combined.val}. */
    public void draw(Simulation simulation, float[] viewProjection) {
        draw(simulation, new Matrix4f().set(viewProjection));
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
        groups.forEach(Group::interpolate);
        List<Group> byDepth = groups.stream()
                .filter(group -> group.get(Appearance.class).isOrderedByDepth() && group.count() > 0)
                .toList();
        int gridCalls;
        try (BorrowedState state = new BorrowedState()) {
            state.clipTo(viewport);
            Map<Group, Material> materials = new HashMap<>();
            Consumer<Selection> draw = rows -> draw(
                    rows,
                    materials.computeIfAbsent(
                            rows.group(),
                            group -> new Material(group, framesOf(group), viewProjection, viewport, widestPoint)),
                    state);
            Consumer<Group> drawGroup = group -> {
                if (group.extent() > 0 && !group.get(Appearance.class).isOrderedByDepth()) {
                    draw.accept(Selection.all(group));
                } else if (byDepth.indexOf(group) == 0) {
                    depthOrder.of(byDepth, viewProjection).forEach(draw);
                }
            };
            Predicate<Group> beforeGrids = group ->
                    simulation.dimensions() == 3 && group.get(Appearance.class).isSolid();
            groups.stream().filter(beforeGrids).forEach(drawGroup);
            gridCalls = grids.draw(simulation, viewProjection, state);
            groups.stream().filter(beforeGrids.negate()).forEach(drawGroup);
            ramps.endDraw();
            frames.endDraw();
        }
        Cost ofGroups = instances.takeCost();
        cost = new Cost(ofGroups.drawCalls + gridCalls, ofGroups.uploadNanos);
    }

    private @Nullable Frames framesOf(Group group) {
        Appearance look = group.get(Appearance.class);
        Flipbook book = look.flipbook;
        if (look.sprite != Appearance.Sprite.IMAGE) {
            return null;
        } else if (book == null) {
            throw new IllegalArgumentException(
                    "The sprite of " + group + " is an image, but it has no flipbook; use Appearance.image");
        }
        return frames.get(
                new Frames.Source(book.regions(), book.columns(), book.lines(), look.blend.isPremultiplied()));
    }

    private void draw(Selection rows, Material material, BorrowedState state) {
        Group group = rows.group();
        boolean deep = group.simulation().dimensions() == 3;
        ramps.get(material.ramps()).bind();
        if (group.has(Trail.class)) {
            state.useDepth(deep, false);
            drawTrails(rows, material, group.get(Trail.class));
        }
        state.useDepth(deep, deep && material.look.isSolid());
        Shader shader = spriteShaders.computeIfAbsent(material.features(), defines -> new Shader("particle", defines));
        material.apply(shader);
        if (material.frames != null) {
            onSecondUnit(shader, "frames", material.frames::bind);
        }
        switch (material.look.sprite) {
            case SURFACE -> instances.drawMesh(group, shader, GL_TRIANGLES, meshRows(group, Mesh::triangles));
            case LINES -> instances.drawMesh(group, shader, GL_LINES, meshRows(group, Mesh::lines));
            case CUBE -> instances.drawStrips(rows, shader, CUBE_VERTICES);
            default -> {
                if (material.asPoints) {
                    instances.drawPoints(rows, shader);
                } else {
                    instances.drawStrips(rows, shader, QUAD_VERTICES);
                }
            }
        }
    }

    private void drawTrails(Selection rows, Material material, Trail trail) {
        Simulation simulation = rows.group().simulation();
        Shader shader = ribbonShaders.computeIfAbsent(material.features(), defines -> new Shader("ribbon", defines));
        material.apply(shader);
        long step = Math.max(0, simulation.steps() - 1);
        long interval = trail.interval(simulation);
        int points = trail.length(simulation);
        glUniform1i(shader.uniform("points"), points);
        glUniform1f(shader.uniform("width"), trail.width);
        glUniform1f(shader.uniform("lag"), ((float) (step % interval) + material.interpolation()) / (float) interval);
        int dimensions = simulation.dimensions();
        List<Column> history = IntStream.range(0, points * dimensions)
                .<Column>mapToObj(
                        i -> trail.place(simulation, step, i / dimensions).axis(i % dimensions))
                .toList();
        onSecondUnit(shader, "history", () -> instances.drawRibbons(rows, shader, 2 * (points + 1), history));
    }

    private static void onSecondUnit(Shader shader, String sampler, Runnable action) {
        glUniform1i(shader.uniform(sampler), 1);
        glActiveTexture(GL_TEXTURE1);
        action.run();
        glActiveTexture(GL_TEXTURE0);
    }

    private static int[] meshRows(Group group, BiFunction<Mesh, Group, int[]> part) {
        return group.components().stream()
                .filter(Mesh.class::isInstance)
                .map(mesh -> part.apply((Mesh) mesh, group))
                .filter(rows -> rows.length > 0)
                .findFirst()
                .orElse(new int[0]);
    }

    @Override
    public void close() {
        spriteShaders.values().forEach(Shader::close);
        ribbonShaders.values().forEach(Shader::close);
        instances.close();
        grids.close();
        ramps.close();
        frames.close();
    }
}
