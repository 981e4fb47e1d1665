package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.file.SceneFile;
import dev.tsubu.systems.file.Vocabulary;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Gradient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GridLookTest extends GlTest {
    private static final Gradient BLUE_TO_RED = Gradient.rgb(0x0000ff, 0xff0000);

    @Test
    void aChannelIsDrawnThroughTheGradientInItsBoxBehindTheParticles() {
        Grid grid = new Grid(80, 40, 10, 5).at(0, 10, 0).channels(2).fill(1, at -> at.x() + at.y());
        GridLook look = new GridLook(-20, 40, BLUE_TO_RED);
        look.channel = 1;
        group(new Appearance(Appearance.Sprite.DISC, 6)).spawn(1, p -> {});
        sim.add(grid, look);
        Picture picture = draw(Color.BLACK);
        assertColor(picture.pixel(60, 30), 212, 0, 43);
        assertColor(picture.pixel(15, 50), 0, 0, 255);
        assertColor(picture.pixel(50, 50), 255, 255, 255);
        assertColor(picture.pixel(50, 61), 0, 0, 0);
        assertColor(picture.pixel(91, 30), 0, 0, 0);
        grid.fill(1, at -> -5);
        look.gamma = 0.5f;
        look.additive = true;
        assertColor(draw(Color.rgb(0x004000)).pixel(60, 30), 128, 64, 128);
    }

    @Test
    void aVolumeIsSlicedAcrossAnyAxis() {
        sim.close();
        sim = Tsubu.in3D().build();
        GridLook look = new GridLook(-60, 60, BLUE_TO_RED);
        look.across = GridLook.Axis.Y;
        look.slice = 0.75f;
        sim.add(new Grid(80, 80, 80, 4, 5, 6).fill(0, at -> at.y() + at.z()), look);
        target.clear(Color.BLACK);
        renderer.draw(sim, new Matrix4f().ortho(-50, 50, -50, 50, -50, 50).rotateX((float) Math.PI / 2));
        // Seen from above z runs down the picture, so the value is 20 + 10.5.
        assertColor(Picture.capture().pixel(40, 60), 192, 0, 63);
    }

    @Test
    void aPictureFileFillsTheGridOfASceneFile(@TempDir Path folder) throws IOException {
        Grid drawn = new Grid(SIZE, SIZE, 50, 50).fill(0, at -> at.y() > 0 ? 0.2 : at.x() > 0 ? 1 : 0);
        sim.add(drawn, new GridLook());
        Files.write(folder.resolve("grid.png"), draw(Color.BLACK).toPng());
        Path scene = Files.writeString(folder.resolve("scene.yaml"), """
                tsubu: 1
                dimensions: 2
                world:
                  - grid: {cellsX: 2, cellsY: 2, image: grid.png, white: 10}
                """);
        SceneFile.load(scene, Vocabulary.STANDARD).prepare().build(sim);
        assertThat(sim.entitiesWith(Grid.class).get(1).get(Grid.class).cells().toArray())
                .containsExactly(new float[] {0, 10, 2, 2}, within(0.15f));
    }
}
