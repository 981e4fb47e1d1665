package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.render.compute.Gpu;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.OpacityBy;
import dev.tsubu.systems.look.SizeBy;
import dev.tsubu.systems.motion.Radius;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;

class ByColumnTest extends GlTest {
    private static final Gradient RED_TO_BLUE = Gradient.rgb(0xff0000, 0x0000ff);

    /** The particles of a row are at 100, 200, 300 and so on, glow by 0, 1, 2 and so on, and rank from −2 up. */
    public static final class Heat extends Component implements ColumnOwner {
        public static final FloatColumn KELVIN = new FloatColumn("temperature");
        public static final FloatColumn GLOW = new FloatColumn("glow", Column.Kind.DISPLAY);
        public static final IntColumn RANK = new IntColumn("rank");

        @Override
        public void declare(Columns columns) {
            columns.add(RANK, p -> p.birthIndexBits().add(-2));
            columns.add(KELVIN, p -> p.birthIndex().add(1).mul(100));
            columns.add(GLOW, p -> p.birthIndex());
        }
    }

    /** Puts particles at the pixels 10, 30, 50 and so on of the middle line. */
    private Group row(int count, Component... look) {
        Group group = group(new Heat(), Appearance.disc(8));
        group.add(look);
        group.spawn(count, p -> p.setPosition(p.vec(p.birthIndex().mul(20).sub(40), Scalar.of(0), Scalar.of(0))));
        return group;
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void colourFollowsAColumnAndStopsAtTheEndsOfItsRange(boolean onGpu, boolean whole) {
        if (onGpu) {
            assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
            sim.close();
            sim = Tsubu.in2D().device(new Gpu()).build();
        }
        Group group = row(
                5,
                whole ? new ColorBy(Heat.RANK, -1, 1, RED_TO_BLUE) : new ColorBy(Heat.KELVIN, 200, 400, RED_TO_BLUE));
        sim.step();
        Picture picture = draw(Color.BLACK);
        assertThat(group.isOnDevice()).isEqualTo(onGpu);
        assertColor(picture.pixel(10, 50), 255, 0, 0);
        assertColor(picture.pixel(30, 50), 255, 0, 0);
        assertColor(picture.pixel(50, 50), 128, 0, 128);
        assertColor(picture.pixel(70, 50), 0, 0, 255);
        assertColor(picture.pixel(90, 50), 0, 0, 255);
    }

    @Test
    void aRangeMayRunBackwardsOrHaveNoLength() {
        ColorBy by = new ColorBy("position.x", 40, -40, RED_TO_BLUE);
        row(5, by);
        assertColor(draw(Color.BLACK).pixel(30, 50), 64, 0, 191);
        by.from = 10;
        by.to = 10;
        Picture step = draw(Color.BLACK);
        assertColor(step.pixel(50, 50), 255, 0, 0);
        assertColor(step.pixel(70, 50), 0, 0, 255);
    }

    @Test
    void opacityCanFollowOneColumnWhileColourFollowsAnother() {
        row(5, new OpacityBy(Heat.GLOW, 0, 4, Curve.of(0, 1)), new ColorBy(Heat.KELVIN, 300, 500, RED_TO_BLUE));
        Picture picture = draw(Color.BLACK);
        assertColor(picture.pixel(10, 50), 0, 0, 0);
        assertColor(picture.pixel(50, 50), 128, 0, 0);
        assertColor(picture.pixel(90, 50), 0, 0, 255);
    }

    @Test
    void sizeFollowsAColumnWithOrWithoutARadius() {
        Group group = row(3, new SizeBy(Heat.KELVIN, 100, 300, Curve.of(1, 2)));
        assertThat(light(draw(Color.BLACK))).isCloseTo(Math.PI * (4 * 4 + 6 * 6 + 8 * 8), withinPercentage(2));
        group.add(new Radius(3));
        assertThat(light(draw(Color.BLACK))).isCloseTo(Math.PI * (3 * 3 + 4.5 * 4.5 + 6 * 6), withinPercentage(2));
    }

    @Test
    void sizeAndOpacityFollowAnIntColumn() {
        row(3, new SizeBy(Heat.RANK, -2, 0, Curve.of(1, 2)), new OpacityBy("rank", -2, -1, Curve.of(0, 1)));
        assertThat(light(draw(Color.BLACK))).isCloseTo(Math.PI * (6 * 6 + 8 * 8), withinPercentage(2));
    }

    @Test
    void aColumnTakesOneInputHoweverManyThingsReadIt() {
        Group group = row(
                1,
                new ColorBy(Heat.KELVIN, 0, 1, RED_TO_BLUE),
                new SizeBy("position.y", 0, 1, Curve.of(1)),
                new OpacityBy(Heat.KELVIN, 0, 1, Curve.of(1)));
        assertThat(new Attributes(group).definitions())
                .containsExactly("FOLLOWED_0 own0", "FOLLOWED_1 positionY", "FOLLOWED_2 own0");
    }

    @Test
    void aColumnThatTheGroupLacksIsNamed() {
        row(1, new ColorBy("temprature", 0, 1, RED_TO_BLUE));
        assertThatThrownBy(() -> draw(Color.BLACK))
                .hasMessageContainingAll("ColorBy of group 'group 0'", "'temprature'", "did you mean 'temperature'?");
    }
}
