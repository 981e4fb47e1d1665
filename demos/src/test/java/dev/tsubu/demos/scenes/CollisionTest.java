package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CollisionTest {
    @Test
    void theGalaxiesPassAndThenMerge() {
        try (Play play = new Play(new Collision().scaled(3000).set("miss", "8"))) {
            Group blue = play.simulation().group("blue bulge");
            Group red = play.simulation().group("red bulge");
            play.simulation().run(12);
            assertThat(median(blue).distance(median(red))).isGreaterThan(5);
            play.simulation().run(20);
            assertThat(median(blue).distance(median(red))).isLessThan(1.5f);
        }
    }

    private static Vector3f median(Group group) {
        Vector3f median = new Vector3f();
        for (int axis = 0; axis < 3; axis++) {
            float[] values = Arrays.copyOf(group.floats(VectorColumn.POSITION.axis(axis)), group.count());
            Arrays.sort(values);
            median.setComponent(axis, values[values.length / 2]);
        }
        return median;
    }
}
