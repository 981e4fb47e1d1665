package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteTest extends GlTest {
    private static final Color RED = Color.rgb(0xff0000);
    private static final Color BLUE = Color.rgb(0x0000ff);

    /** Red and green above, blue and white below. */
    private static final Image QUARTERS = Image.paint(
            32, 32, (x, y) -> Color.rgb(y < 0.5 ? x < 0.5 ? 0xff0000 : 0x00ff00 : x < 0.5 ? 0x0000ff : 0xffffff));

    private static List<Integer> corners(Picture picture) {
        return List.of(picture.pixel(46, 46), picture.pixel(53, 46), picture.pixel(46, 53), picture.pixel(53, 53));
    }

    @ParameterizedTest
    @ValueSource(floats = {12, 60, 600})
    void anImageIsUprightWhicheverWayYPointsAndTurnsAnticlockwise(float width) {
        Appearance look =
                Appearance.image(Flipbook.of(Image.paint(600, 600, (x, y) -> y < 0.5 && x < 0.5 ? RED : BLUE)), width);
        group(look, new Life(2)).spawn(0, 0, 0);
        assertThat(corners(draw(Color.BLACK))).containsExactly(0xff0000, 0xff, 0xff, 0xff);
        renderer.draw(sim, camera.viewProjection().scale(1, -1, 1));
        assertThat(corners(Picture.capture())).containsExactly(0xff0000, 0xff, 0xff, 0xff);
        // From 180°/s to none over two seconds is 180°, and with 90° more that is three quarters of a turn.
        look.rotation(Track.between(90, 90)).spin(Track.of(180, 0));
        sim.run(1.95);
        assertThat(corners(draw(Color.BLACK))).containsExactly(0xff, 0xff0000, 0xff, 0xff);
    }

    @Test
    void aFlipbookPlaysOverTheLifeAndNoFrameBleedsIntoTheNext() {
        group(Appearance.image(Flipbook.of(QUARTERS).grid(2, 2).overLife(), 80), new Life(4))
                .spawn(0, 0, 0);
        for (int color : new int[] {0xff0000, 0x00ff00, 0x0000ff, 0xffffff}) {
            sim.run(0.5);
            Picture picture = draw(Color.BLACK);
            assertThat(List.of(picture.pixel(10, 10), picture.pixel(89, 89), picture.pixel(9, 9)))
                    .containsExactly(color, color, 0);
            sim.run(0.5);
        }
    }

    @Test
    void aRegionOfAnAtlasKeepsItsShape() {
        group(Appearance.image(Flipbook.of(new Region(QUARTERS, 0, 0, 16, 4)), 40))
                .spawn(0, 0, 0);
        assertThat(light(draw(Color.BLACK))).isEqualTo(40 * 10);
    }

    @Test
    void softImagesHaveNoDarkFringeAndPremultipliedOnesCanAddLight() {
        Group group = group(Appearance.image(
                Flipbook.of(Image.paint(8, 8, (x, y) -> x < 0.5 ? Color.WHITE : new Color(0, 0, 0, 0))), 70));
        group.spawn(0, 0, 0);
        Picture white = draw(Color.WHITE);
        assertThat(IntStream.range(0, SIZE)
                        .map(x -> white.pixel(x, 50) & 0xff)
                        .min()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(254);
        group.add(Appearance.image(Flipbook.of(Image.paint(1, 1, (x, y) -> new Color(1, 0, 0, 0.25f))), 70)
                .blend(Appearance.Blend.PREMULTIPLIED));
        assertColor(draw(BLUE).pixel(50, 50), 255, 0, 191);
    }

    @Test
    void aBadImageIsNamed() {
        group(Appearance.image(Flipbook.of(new Image.Encoded("smoke.png", new byte[] {1, 2})), 9))
                .spawn(0, 0, 0);
        assertThatThrownBy(() -> draw(Color.BLACK)).hasMessageContaining("smoke.png cannot be read");
    }

    @Test
    void aSpriteWhoseCentreIsOutOfViewStillShows() {
        group(new Appearance(Appearance.Sprite.DISC, 20)).spawn(55, 0, 0);
        // The segment of a circle of radius 10 that lies 5 or more from its centre.
        assertThat(light(draw(Color.BLACK))).isCloseTo(100 * Math.PI / 3 - 5 * Math.sqrt(75), withinPercentage(2));
    }

    @Test
    void stretchAddsTheDistanceOfThatTime() {
        group(new Appearance(Appearance.Sprite.RECTANGLE, 4).stretch(0.5f))
                .spawn(new Vector3f(), new Vector3f(0, 60, 0));
        Picture picture = draw(Color.BLACK);
        assertThat(light(picture)).isCloseTo(4 * 34, withinPercentage(1));
        assertThat(picture.pixel(50, 35)).isEqualTo(0xffffff);
    }

    @Test
    void aRibbonFollowsThePathForItsTime() {
        Trail trail = new Trail(0.5f, 8);
        trail.points = 31;
        trail.colorAlong = Gradient.of(Color.WHITE);
        trail.widthAlong = Curve.of(1);
        Group group = group(Appearance.disc(0), trail);
        group.spawn(new Vector3f(-40, 0.5f, 0), new Vector3f(60, 0, 0));
        sim.run(1);
        group.set(VectorColumn.VELOCITY, 0, new Vector3f(0, 60, 0));
        sim.run(0.25);
        Picture picture = draw(Color.BLACK);
        assertThat(Stream.of(picture.pixel(57, 49), picture.pixel(69, 38))).allMatch(pixel -> (pixel & 0xff) > 240);
        assertThat(List.of(picture.pixel(53, 49), picture.pixel(69, 32), picture.pixel(60, 40)))
                .containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void theNearerIsOnTopWhicheverWasBornFirst(boolean redFirst, boolean oneGroup) {
        sim = Tsubu.in3D().build();
        Supplier<Group> make = () -> group(Appearance.disc(2).opacity(0.5f).orderedByDepth(), new Tint());
        Group shared = make.get();
        for (Color color : redFirst ? List.of(RED, BLUE) : List.of(BLUE, RED)) {
            Group group = oneGroup ? shared : make.get();
            int row = group.spawn(0, 0, color.equals(RED) ? -1 : 1);
            group.ints(Tint.COLOR)[row] = color.packed();
        }
        for (int yaw : new int[] {0, 180}) {
            target.clear(Color.BLACK);
            renderer.draw(sim, new Camera3D(new Vector3f(), 10, yaw, 0).viewProjection());
            assertColor(Picture.capture().pixel(50, 50), yaw == 0 ? 64 : 128, 0, yaw == 0 ? 128 : 64);
        }
    }

    @Test
    void depthOrderIsThatOfAStableSort() {
        sim = Tsubu.in3D().build();
        Group group = group();
        group.spawn(
                5000,
                p -> p.setPosition(p.vec(0, 0, 1).mul(p.random(-50, 50).floor().mul(0.37f))));
        float[] z = group.floats(VectorColumn.POSITION.z());
        Selection sorted = new DepthOrder()
                .of(List.of(group), new Matrix4f().ortho(-1, 1, -1, 1, -99, 99))
                .get(0);
        assertThat(Arrays.stream(sorted.order().array(), 0, 5000).boxed().toList())
                .isEqualTo(IntStream.range(0, 5000)
                        .boxed()
                        .sorted(Comparator.comparing(row -> z[row]))
                        .toList());
    }

    @Test
    void aThousandInstancesOfThreeEffectsTakeThreeDrawCallsInTheirOwnTints() {
        List<Effect> effects = Stream.generate(() ->
                        Effect.of("dot", () -> List.of(new Emitter().burst(2), Appearance.disc(2))))
                .limit(3)
                .toList();
        IntStream.range(0, 999).forEach(i -> effects.get(i % 3).play(sim).at(-40, 0, 0));
        Instance last = effects.get(0).play(sim).scale(10);
        sim.step();
        last.tint(RED);
        sim.step();
        Picture picture = draw(Color.BLACK);
        assertThat(renderer.lastCost().drawCalls()).isEqualTo(3);
        assertThat(List.of(picture.pixel(57, 50), picture.pixel(62, 50))).containsExactly(0xff0000, 0);
    }
}
