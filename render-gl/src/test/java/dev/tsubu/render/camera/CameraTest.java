package dev.tsubu.render.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Test
    void zoomingKeepsThePointUnderThePointer() {
        Camera camera = new Camera2D(3, 4, 10, 10);
        camera.resize(800, 600);
        Vector3f before = camera.toWorld(100, 50);
        camera.zoom(3, 100, 50);
        assertThat(camera.toWorld(100, 50).distance(before)).isLessThan(1e-4f);
        assertThat(camera.toWorld(100, 650).distance(before)).isCloseTo(10 / 3f, within(1e-4f));
    }

    @Test
    void pixelsAndPointsConvertBothWaysAfterAnOrbit() {
        Camera camera = new Camera3D(new Vector3f(0, 2, 0), 10, 30, 20);
        camera.resize(500, 900);
        camera.drag(120, -40);
        Vector3f point = new Vector3f(1, 3, -2);
        Vector3f pixel = camera.toPixel(camera.toWorld(77, 333, point));
        assertThat(pixel.distance(77, 333, camera.toPixel(point).z)).isLessThan(0.01f);
    }
}
