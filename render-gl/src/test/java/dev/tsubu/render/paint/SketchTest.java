package dev.tsubu.render.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.render.GlTest;
import dev.tsubu.render.Picture;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SketchTest extends GlTest {
    private Picture sketch(Camera through, Consumer<Sketch> drawing) {
        try (Painter painter = new Painter()) {
            target.clear(Color.BLACK);
            drawing.accept(new WorldSketch(painter, through.viewProjection(), 2));
            painter.flush();
            return Picture.capture();
        }
    }

    @Test
    void linesAndRingsHaveTheirWidthInPoints() {
        assertThat(light(sketch(camera, sketch -> sketch.line(-15, -20, 15, 20, 2, Color.WHITE))))
                .isCloseTo(50 * 4 + 4 * Math.PI, withinPercentage(2));
        assertThat(light(sketch(camera, sketch -> sketch.circle(new Vector3f(), 30, 2, Color.WHITE))))
                .isCloseTo(Math.PI * (900 - 676), withinPercentage(2));
    }

    @Test
    void aLabelIsCentredOnItsPlace() {
        Picture label = sketch(camera, sketch -> sketch.label(10, 0, "HOH", 12, Color.WHITE));
        assertThat(light(label)).isBetween(200.0, 500.0);
        assertThat(centreX(label)).isCloseTo(10, within(0.7));
    }

    @Test
    void aLineThatPassesBehindTheCameraIsCutNotMirrored() {
        Picture picture = sketch(
                new Camera3D(new Vector3f(), 5, 0, 0),
                sketch -> sketch.line(new Vector3f(0, -1, -5), new Vector3f(0, -1, 50), 1, Color.WHITE));
        assertThat(List.of(picture.pixel(50, 95), picture.pixel(50, 20))).containsExactly(0xffffff, 0);
    }
}
