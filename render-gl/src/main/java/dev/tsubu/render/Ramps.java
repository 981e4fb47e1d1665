package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import dev.tsubu.render.gl.Texture;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.look.Gradient;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2fc;

/**
 * What the vertex shader looks up, as the lines of a small texture; particle.glsl names them.
 *
 * @param curves those of size, height, opacity and rotation
 * @param frames the width and height of each frame of an image, for a size of 1
 */
record Ramps(
        Gradient color,
        List<Curve> curves,
        Gradient palette,
        Curve spin,
        Curve trailWidth,
        Gradient trailColor,
        List<Vector2fc> frames,
        Gradient colorByColumn,
        Curve sizeByColumn,
        Curve opacityByColumn) {
    private static final int WIDTH = 256;

    Texture bake() {
        List<IntToDoubleFunction> others = List.of(
                meanOf(spin),
                sampled(trailWidth),
                texel -> frame(texel).x(),
                texel -> frame(texel).y());
        List<List<IntToDoubleFunction>> lines = List.of(
                sampled(color),
                curves.stream().map(Ramps::sampled).toList(),
                sampled(palette),
                others,
                sampled(trailColor),
                sampled(colorByColumn),
                List.of(sampled(sizeByColumn), sampled(opacityByColumn), texel -> 0, texel -> 0));
        return bake(lines);
    }

    /** Makes a texture of one line. */
    static Texture bakeAlone(Gradient gradient) {
        return bake(List.of(sampled(gradient)));
    }

    private static Texture bake(List<List<IntToDoubleFunction>> lines) {
        float[] texels = new float[4 * WIDTH * lines.size()];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (float) lines.get(i / 4 / WIDTH).get(i % 4).applyAsDouble(i / 4 % WIDTH);
        }
        Texture texture = new Texture(GL_RGBA32F, WIDTH, lines.size());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, lines.size(), GL_RGBA, GL_FLOAT, texels);
        return texture;
    }

    private Vector2fc frame(int number) {
        return frames.get(Math.min(number, frames.size() - 1));
    }

    private static List<IntToDoubleFunction> sampled(Gradient gradient) {
        return Stream.of(gradient.red(), gradient.green(), gradient.blue(), gradient.alpha())
                .map(Ramps::sampled)
                .toList();
    }

    private static IntToDoubleFunction sampled(Curve curve) {
        return texel -> curve.at(texel / (WIDTH - 1f));
    }

    /** The mean from the start up to each texel, which times the age is how far a spin has turned. */
    private static IntToDoubleFunction meanOf(Curve curve) {
        double[] sums = IntStream.range(0, WIDTH)
                .mapToDouble(texel -> curve.at((texel + 0.5f) / (WIDTH - 1)))
                .toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        return texel -> texel == 0 ? curve.at(0) : sums[texel - 1] / texel;
    }
}
