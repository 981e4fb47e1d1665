package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_WRITEMASK;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_MIN;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE3;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.tsubu.engine.Group;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.render.context.WindowSize;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticleRendererTest extends GlTest {
    @ParameterizedTest
    @ValueSource(floats = {0.8f, 4, 41})
    void aDiscGivesTheLightOfItsAreaAtItsPlace(float diameter) {
        group(Appearance.disc(diameter)).spawn(10.3f, 0.2f, 0);
        Picture picture = draw(Color.BLACK);
        assertThat(light(picture))
                .isCloseTo(Math.PI * diameter * diameter / 4, withinPercentage(diameter < 1 ? 20 : 3));
        assertThat(centreX(picture)).isCloseTo(10.3, within(0.1));
    }

    @Test
    void anEdgeIsAntialiasedAndAGlowFadesOutward() {
        Appearance look = Appearance.disc(41);
        group(look).spawn(0, 0.5f, 0);
        assertThat(draw(Color.BLACK).pixel(70, 49) & 0xff).isBetween(120, 136);
        look.sprite = Appearance.Sprite.GLOW;
        Picture glow = draw(Color.BLACK);
        assertThat(IntStream.of(71, 65, 60, 55, 50).map(x -> glow.pixel(x, 49)).toArray())
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0);
    }

    @Test
    void additiveLightAddsAndASoftSpriteDoesNotDarkenWhite() {
        Group group = group(Appearance.disc(20).blend(Appearance.Blend.ADDITIVE).opacity(0.5f));
        group.spawn(0, 0, 0);
        assertColor(draw(Color.BLACK).pixel(50, 50), 128, 128, 128);
        group.spawn(0, 0, 0);
        assertColor(draw(Color.BLACK).pixel(50, 50), 255, 255, 255);
        group.add(Appearance.glow(60).blend(Appearance.Blend.ALPHA));
        Picture white = draw(Color.WHITE);
        assertThat(IntStream.range(0, SIZE * SIZE)
                        .map(i -> white.pixel(i % SIZE, i / SIZE) & 0xff)
                        .min()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(254);
    }

    @Test
    void alphaBlendedParticlesStayInOrderOfBirth() {
        Group group = group(Appearance.disc(20).opacity(0.5f), new Tint());
        IntConsumer add = rgb -> {
            int row = group.spawn(0, 0, 0);
            group.ints(Tint.COLOR)[row] = Color.rgb(rgb).packed();
        };
        IntStream.of(0xffffff, 0xff0000, 0x00ff00).forEach(add);
        group.kill(0);
        sim.step();
        add.accept(0x0000ff);
        assertColor(draw(Color.BLACK).pixel(50, 50), 32, 64, 128);
    }

    @Test
    void colourAndSizeFollowTheLife() {
        group(new Life(2), Appearance.disc(40).sizeOverLife(1, 0).colorOverLife(Gradient.rgb(0xff0000, 0xff00ff)))
                .spawn(0, 0, 0);
        sim.run(1);
        Picture picture = draw(Color.BLACK);
        assertColor(picture.pixel(50, 50), 255, 0, 128);
        assertThat(light(picture)).isCloseTo(100 * Math.PI, withinPercentage(2));
    }

    @Test
    void aFrameBetweenStepsIsDrawnBetweenThemAndBeforeABirthShowsNothing() {
        Group moving = group(Appearance.disc(6));
        moving.spawn(new Vector3f(), new Vector3f(1200, 0, 0));
        draw(Color.BLACK);
        sim.update(1.25 / 60);
        assertThat(centreX(draw(Color.BLACK))).isCloseTo(5, within(0.05));
        moving.delete();

        // Its first birth is two thirds of the way through the next step.
        group(
                Appearance.disc(6),
                new Life(1),
                new Emitter().rate(90).toward(1, 0, 0).speed(1200, 1200));
        draw(Color.BLACK);
        sim.update(1.25 / 60);
        assertThat(light(draw(Color.BLACK))).isZero();
        sim.update(0.4 / 60);
        assertThat(centreX(draw(Color.BLACK))).isCloseTo(20 * (0.9 - 2.0 / 3), within(0.05));
    }

    @Test
    void aDashLiesAlongItsVelocityAndARectangleStaysUpright() {
        Appearance look = new Appearance(Appearance.Sprite.DASH, 4).aspect(10);
        group(look).spawn(new Vector3f(), new Vector3f(1, 1, 0));
        Picture dash = draw(Color.BLACK);
        assertThat(List.of(dash.pixel(60, 39), dash.pixel(60, 60), dash.pixel(64, 50)))
                .containsExactly(0xffffff, 0, 0);
        look.sprite = Appearance.Sprite.RECTANGLE;
        assertThat(light(draw(Color.BLACK))).isCloseTo(160, withinPercentage(1));
    }

    @ParameterizedTest
    @EnumSource(names = {"SPHERE", "CUBE"})
    void theNearerSolidHidesTheFurtherAndIsLitFromAbove(Appearance.Sprite sprite) {
        sim = Tsubu.in3D().build();
        group(new Appearance(sprite, 2).color(Color.rgb(0xff0000))).spawn(0, 0, 2);
        group(new Appearance(sprite, 2).color(Color.rgb(0x0000ff))).spawn(0, 0, -2);
        for (int yaw : new int[] {0, 180}) {
            target.clear(Color.BLACK);
            renderer.draw(sim, new Camera3D(new Vector3f(), 10, yaw, 0).viewProjection());
            int pixel = Picture.capture().pixel(50, 50);
            assertThat(pixel >> 16 > (pixel & 0xff)).isEqualTo(yaw == 0);
        }
        target.clear(Color.BLACK);
        renderer.draw(sim, new Camera3D(new Vector3f(0, 0, 2), 6, 0, 45).viewProjection());
        assertThat(Picture.capture().pixel(50, 42) >> 16)
                .isGreaterThan((Picture.capture().pixel(50, 60) >> 16) + 40);
    }

    @Test
    void clothIsLitOnBothSidesOrDrawnAsItsLinks() {
        sim = Tsubu.in3D().build();
        Appearance look = new Appearance(Appearance.Sprite.SURFACE, 1);
        new Cloth().weave(group(look), new Vector3f(-1, 1, 0), new Vector3f(2, 0, 0), new Vector3f(0, -2, 0), 3, 3, 1);
        sim.step();
        IntFunction<Picture> from = yaw -> {
            target.clear(Color.BLACK);
            renderer.draw(sim, new Camera3D(new Vector3f(), 4, yaw, 0).viewProjection());
            return Picture.capture();
        };
        assertThat(from.apply(0).pixel(60, 60))
                .isGreaterThan(0x800000)
                .isEqualTo(from.apply(180).pixel(60, 60));
        look.sprite = Appearance.Sprite.LINES;
        assertThat(from.apply(0).pixel(62, 55)).isZero();
        assertThat(light(from.apply(0))).isCloseTo(10 * 48.4, withinPercentage(5));
    }

    @Test
    void aGroupLargerThanOneBatchIsDrawnWhole() {
        Group group = group(Appearance.disc(4));
        group.spawn(300_000, p -> p.setPosition(p.vec(1000, 0, 0)));
        group.spawn(0, 0, 0);
        assertThat(draw(Color.BLACK).pixel(50, 50)).isEqualTo(0xffffff);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1000})
    void theHostsStateIsLeftAsItWas(int count) {
        group(Appearance.image(Flipbook.of(Image.paint(2, 2, (x, y) -> Color.WHITE)), 4), new Trail())
                .spawn(count, p -> {});
        sim.add(new Grid(10, 10, 4, 4).at(30, 30, 0), new GridLook());
        try (Shader own = new Shader("copy", List.of())) {
            own.use();
            glBindVertexArray(glGenVertexArrays());
            IntStream.of(GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER)
                    .forEach(kind -> glBindBuffer(kind, glGenBuffers()));
            glBindTexture(GL_TEXTURE_2D, glGenTextures());
            glBindSampler(0, glGenSamplers());
            glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
            glActiveTexture(GL_TEXTURE1);
            glBindSampler(1, glGenSamplers());
            glBindTexture(GL_TEXTURE_2D_ARRAY, glGenTextures());
            glBindTexture(GL_TEXTURE_BUFFER, glGenTextures());
            glActiveTexture(GL_TEXTURE3);
            glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ONE, GL_SRC_ALPHA);
            glBlendEquation(GL_MIN);
            glEnable(GL_CULL_FACE);
            glCullFace(GL_FRONT_AND_BACK);
            glEnable(GL_DEPTH_TEST);
            List<Integer> before = state();
            try (ParticleRenderer another = new ParticleRenderer()) {
                another.draw(sim, camera.viewProjection());
            }
            assertThat(state()).isEqualTo(before);
            assertThat(Picture.capture().pixel(50, 50)).isEqualTo(count == 0 ? 0 : 0xffffff);
        }
    }

    private static List<Integer> state() {
        return Stream.concat(state(GL_TEXTURE0).stream(), state(GL_TEXTURE1).stream())
                .toList();
    }

    private static List<Integer> state(int ofUnit) {
        int unit = glGetInteger(GL_ACTIVE_TEXTURE);
        glActiveTexture(ofUnit);
        List<Integer> values = IntStream.of(
                        GL_CURRENT_PROGRAM,
                        GL_VERTEX_ARRAY_BINDING,
                        GL_ARRAY_BUFFER_BINDING,
                        GL_ELEMENT_ARRAY_BUFFER_BINDING,
                        GL_PIXEL_UNPACK_BUFFER_BINDING,
                        GL_TEXTURE_BINDING_2D,
                        GL_TEXTURE_BINDING_2D_ARRAY,
                        GL_TEXTURE_BINDING_BUFFER,
                        GL_PROGRAM_POINT_SIZE,
                        GL_SAMPLER_BINDING,
                        GL_UNPACK_ROW_LENGTH,
                        GL_UNPACK_ALIGNMENT,
                        GL_BLEND,
                        GL_BLEND_SRC_RGB,
                        GL_BLEND_DST_ALPHA,
                        GL_BLEND_EQUATION_RGB,
                        GL_CULL_FACE,
                        GL_DEPTH_TEST,
                        GL_DEPTH_WRITEMASK,
                        GL_DRAW_FRAMEBUFFER_BINDING)
                .mapToObj(name -> glGetInteger(name))
                .toList();
        glActiveTexture(unit);
        return Stream.concat(values.stream(), Stream.of(unit)).toList();
    }

    @ParameterizedTest
    @CsvSource({"1600, 1200", "1000, 500", "300, 900"})
    void circlesAreRoundAtAnyShapeAndThePointerHitsWhatItIsOver(int width, int height) {
        group(Appearance.disc(10)).spawn(20, -10, 0);
        for (int[] empty : new int[][] {{0, 0}, {800, 0}}) {
            camera.resize(empty[0], empty[1]);
            glViewport(0, 0, empty[0], empty[1]);
            renderer.draw(sim, camera.viewProjection());
        }
        target.close();
        target = new Framebuffer(width, height);
        camera.resize(width, height);
        Picture picture = draw(Color.BLACK);
        double x = centreX(picture) + width / 2.0;
        double y = sum(picture, (px, py) -> py + 0.5) / light(picture);
        assertThat(sum(picture, (px, py) -> Math.pow(px + 0.5 - x, 2)))
                .isCloseTo(sum(picture, (px, py) -> Math.pow(py + 0.5 - y, 2)), withinPercentage(1));
        Vector2f pointer = new WindowSize(width / 2, height / 2, width, height).toPixels(x / 2, y / 2);
        assertThat(camera.toWorld(pointer.x, pointer.y).distance(20, -10, 0)).isLessThan(0.05f);
    }
}
