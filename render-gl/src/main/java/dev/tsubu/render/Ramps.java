package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import dev.tsubu.render.gl.Texture;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Curve;
import dev.tsubu.systems.look.Gradient;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A texture with a line each for colour over life, size over life and the palette, which the vertex shader looks up. */
final class Ramps implements AutoCloseable {
    /** Also in particle.vert. */
    private static final int WIDTH = 256;

    private static final int LINES = 3;

    private final Texture texture = new Texture(GL_RGBA16F, WIDTH, LINES);
    private final Map<Appearance, Baked> baked = new WeakHashMap<>();

    private static final class Baked {
        final List<Object> source;
        final float[] texels = new float[4 * WIDTH * LINES];

        Baked(Appearance look) {
            source = sourceOf(look);
            bake(0, look.colorOverLife);
            bake(1, new Gradient(look.sizeOverLife, look.sizeOverLife, look.sizeOverLife, look.sizeOverLife));
            bake(2, look.palette);
        }

        private void bake(int line, Gradient gradient) {
            List<Curve> parts = List.of(gradient.red(), gradient.green(), gradient.blue(), gradient.alpha());
            for (int i = 0; i < 4 * WIDTH; i++) {
                int texel = i / 4;
                texels[4 * WIDTH * line + i] = parts.get(i % 4).at(texel / (WIDTH - 1f));
            }
        }
    }

    private static List<Object> sourceOf(Appearance look) {
        return List.of(look.colorOverLife, look.sizeOverLife, look.palette);
    }

    void bind(Appearance look) {
        Baked ramps = baked.compute(
                look, (key, old) -> old != null && old.source.equals(sourceOf(look)) ? old : new Baked(look));
        texture.bind();
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, LINES, GL_RGBA, GL_FLOAT, ramps.texels);
    }

    @Override
    public void close() {
        texture.close();
    }
}
