package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

class CanvasTest extends GlTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void anAfterglowFadesAlikeAtAnyFrameRate(int fps) {
        try (Canvas canvas = new Canvas(SIZE, SIZE, false)) {
            Framebuffer shown = null;
            for (int frame = -fps; frame <= fps / 2; frame++) {
                canvas.begin(frame <= 0 ? Color.rgb(0xc80000) : Color.BLACK);
                shown = canvas.end((float) Math.exp(-2.0 / fps));
            }
            target.bind();
            shown.copyTo(0, 0);
            assertThat(Picture.capture().pixel(5, 5) >> 16).isCloseTo((int) (200 / Math.E), within(3));
        }
    }

    @Test
    void glowsTooFaintForEightBitsAddUp() {
        group(Appearance.disc(20).blend(Appearance.Blend.ADDITIVE).opacity(0.001f))
                .spawn(200, p -> {});
        try (Canvas canvas = new Canvas(SIZE, SIZE, true)) {
            canvas.begin(Color.BLACK);
            renderer.draw(sim, camera.viewProjection());
            Framebuffer shown = canvas.end(0);
            target.bind();
            shown.copyTo(0, 0);
            assertThat(Picture.capture().pixel(50, 50) >> 16).isCloseTo(51, within(3));
        }
    }

    @Test
    void aSizeThatIsRefusedLeavesNothingBehind() {
        int lastProgram = GL33C.glCreateProgram();
        assertThatThrownBy(() -> new Canvas(1 << 30, 1, false)).hasMessageContaining("width is 1073741824");
        assertThat(IntStream.rangeClosed(lastProgram + 1, lastProgram + 4)).noneMatch(GL33C::glIsProgram);
        GL33C.glDeleteProgram(lastProgram);
    }
}
