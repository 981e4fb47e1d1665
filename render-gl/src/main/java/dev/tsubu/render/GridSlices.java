package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform3i;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

import dev.tsubu.engine.Cells;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.render.gl.Texture;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.look.Gradient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;

/** Draws each grid that has a {@link GridLook}, as one rectangle. */
final class GridSlices implements AutoCloseable {
    private static final int VERTICES = 4;

    private final Map<Integer, Shader> shaders = new HashMap<>();
    private final Cache<Gradient, Texture> gradients = new Cache<>(Ramps::bakeAlone, Texture::close);
    private final Cache<Cells, GridTexture> textures = new Cache<>(GridTexture::new, GridTexture::close);

    /** It has no attributes, but the core profile draws nothing without one. */
    private final int vertexArray = glGenVertexArrays();

    /** Returns the number of draw calls. */
    int draw(Simulation simulation, Matrix4fc viewProjection, BorrowedState state) {
        boolean deep = simulation.dimensions() == 3;
        List<Handle> shown = simulation.entitiesWith(GridLook.class);
        for (Handle entity : shown) {
            state.useDepth(deep, false);
            draw(entity.get(Grid.class), entity.get(GridLook.class), viewProjection, deep);
        }
        gradients.endDraw();
        textures.endDraw();
        return shown.size();
    }

    private void draw(Grid grid, GridLook look, Matrix4fc viewProjection, boolean deep) {
        Cells cells = grid.cells();
        Shader shader = shaders.computeIfAbsent(
                grid.dimensions(), dimensions -> new Shader("grid", dimensions == 3 ? List.of("VOLUME") : List.of()));
        shader.use();
        gradients.get(look.gradient).bind();
        glActiveTexture(GL_TEXTURE1);
        glUniform1i(shader.uniform("first"), textures.get(cells).bind(look.channel));
        glActiveTexture(GL_TEXTURE0);
        glUniform1i(shader.uniform("values"), 1);
        glUniformMatrix4fv(shader.uniform("viewProjection"), false, viewProjection.get(new float[16]));
        glUniform3f(shader.uniform("centre"), grid.centre.x, grid.centre.y, deep ? grid.centre.z : 0);
        glUniform3f(shader.uniform("size"), grid.size.x, grid.size.y, deep ? grid.size.z : 0);
        glUniform1i(
                shader.uniform("across"),
                switch (deep ? look.across : GridLook.Axis.Z) {
                    case X -> 0;
                    case Y -> 1;
                    case Z -> 2;
                });
        glUniform1f(shader.uniform("slice"), look.slice);
        glUniform3i(shader.uniform("counts"), cells.count(0), cells.count(1), cells.count(2));
        glUniform3i(shader.uniform("strides"), cells.stride(0), cells.stride(1), cells.stride(2));
        glUniform1i(shader.uniform("wraps"), grid.edges == Grid.Edges.WRAP ? 1 : 0);
        // An empty range is a step at that value.
        glUniform3f(
                shader.uniform("range"), look.from, Math.min(Float.MAX_VALUE, 1 / (look.to - look.from)), look.gamma);
        glUniform1f(shader.uniform("covering"), look.additive ? 0 : 1);
        glBindVertexArray(vertexArray);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, VERTICES);
    }

    @Override
    public void close() {
        shaders.values().forEach(Shader::close);
        gradients.close();
        textures.close();
        glDeleteVertexArrays(vertexArray);
    }
}
