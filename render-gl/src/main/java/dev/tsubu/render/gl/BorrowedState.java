package dev.tsubu.render.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_WRITEMASK;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_BOX;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendEquationSeparate;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetBoolean;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Takes over the OpenGL state that drawing needs, and on closing gives the host's back. */
public final class BorrowedState implements AutoCloseable {
    private static final int[] SWITCHES = {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_PROGRAM_POINT_SIZE, GL_SCISSOR_TEST
    };
    private static final int UNITS = 2;
    private static final int[] TARGETS = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BUFFER};
    private static final int[] UNPACKING = {
        GL_UNPACK_ROW_LENGTH,
        GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_PIXELS,
        GL_UNPACK_IMAGE_HEIGHT,
        GL_UNPACK_SKIP_IMAGES,
        GL_UNPACK_ALIGNMENT
    };

    private final int[] switches =
            Arrays.stream(SWITCHES).map(name -> glIsEnabled(name) ? 1 : 0).toArray();
    private final Viewport scissor = Viewport.read(GL_SCISSOR_BOX);
    private final int[] unpacking = read(UNPACKING);
    private final int[] factors = read(GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA);
    private final int[] equations = read(GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA);
    private final int program = glGetInteger(GL_CURRENT_PROGRAM);
    private final int vertexArray = glGetInteger(GL_VERTEX_ARRAY_BINDING);
    private final int arrayBuffer = glGetInteger(GL_ARRAY_BUFFER_BINDING);
    private final int unpackBuffer = glGetInteger(GL_PIXEL_UNPACK_BUFFER_BINDING);
    private final int textureUnit = glGetInteger(GL_ACTIVE_TEXTURE);
    private final boolean depthMask = glGetBoolean(GL_DEPTH_WRITEMASK);
    /** For each unit, the texture of each target and then the sampler. */
    private final int[][] bindings = new int[UNITS][];

    /** Leaves texture unit 0 active, culling and depth off, and blending set for colours with alpha multiplied in. */
    public BorrowedState() {
        for (int unit = UNITS - 1; unit >= 0; unit--) {
            glActiveTexture(GL_TEXTURE0 + unit);
            bindings[unit] = read(
                    GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING);
            glBindSampler(unit, 0);
        }
        glEnable(GL_PROGRAM_POINT_SIZE);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        Arrays.stream(UNPACKING).forEach(name -> glPixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 1 : 0));
        glDisable(GL_CULL_FACE);
        useDepth(false, false);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Draws nothing outside the viewport, over whose edge some drivers let points spill, or outside the host's scissor. */
    public void clipTo(Viewport viewport) {
        (glIsEnabled(GL_SCISSOR_TEST) ? viewport.overlap(scissor) : viewport).applyAsScissor();
        glEnable(GL_SCISSOR_TEST);
    }

    public void useDepth(boolean test, boolean write) {
        turn(GL_DEPTH_TEST, test);
        glDepthMask(write);
    }

    @Override
    public void close() {
        IntStream.range(0, SWITCHES.length).forEach(i -> turn(SWITCHES[i], switches[i] == 1));
        IntStream.range(0, UNPACKING.length).forEach(i -> glPixelStorei(UNPACKING[i], unpacking[i]));
        glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        glBlendEquationSeparate(equations[0], equations[1]);
        scissor.applyAsScissor();
        glUseProgram(program);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer);
        for (int unit = 0; unit < UNITS; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            for (int target = 0; target < TARGETS.length; target++) {
                glBindTexture(TARGETS[target], bindings[unit][target]);
            }
            glBindSampler(unit, bindings[unit][TARGETS.length]);
        }
        glActiveTexture(textureUnit);
        glDepthMask(depthMask);
    }

    private static int[] read(int... names) {
        return Arrays.stream(names).map(name -> glGetInteger(name)).toArray();
    }

    private static void turn(int name, boolean on) {
        if (on) {
            glEnable(name);
        } else {
            glDisable(name);
        }
    }
}
