package dev.tsubu.systems.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Pin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However links are laid out for the solver, each is solved once. */
@Timeout(120)
class PatchworkTest extends Lab {
    /** Rows in order make woven patches, shuffled ones loose patches, and far ones the batch that reaches across zones. */
    @ParameterizedTest
    @CsvSource({"1, false, 1", "7, false, 1", "2500, false, 1", "2500, true, 1", "40, false, 2"})
    void eachSpringOfAHangingChainStretchesByTheWeightBelowIt(int chains, boolean shuffled, int strands) {
        open(2);
        int length = chains > 100 ? 3 : 10;
        Group group = group(new Gravity(), new Drag(8), new Pin());
        List<Integer> rows =
                new ArrayList<>(IntStream.range(0, chains * length).boxed().toList());
        if (shuffled) {
            Collections.shuffle(rows, new Random(1));
        }
        group.spawn(rows.size(), p -> {});
        Elasticity spring = new Elasticity(2000);
        for (int i = 0; i < rows.size(); i++) {
            int level = i / chains;
            group.set(VectorColumn.POSITION, rows.get(i), new Vector3f(0, -level, 0));
            group.set(Pin.PINNED, rows.get(i), level == 0 ? 1 : 0);
            for (int strand = 0; level > 0 && strand < strands; strand++) {
                Links.join(group, rows.get(i - chains), group, rows.get(i), spring);
            }
        }
        sim.run(4);
        for (int i = chains; i < rows.size(); i++) {
            int below = length - i / chains;
            assertThat(at(group, rows.get(i - chains)).y - at(group, rows.get(i)).y - 1)
                    .isCloseTo(below * G / (2000 * strands), within(0.001f));
        }
    }

    @Test
    void aHundredSpringsOnOneWeightAdd() {
        open(2);
        Group group = particle(0, -1, 0, 0, new Gravity(), new Drag(8), new Pin());
        for (int i = 0; i < 100; i++) {
            int hook = group.spawn(0, 0, 0);
            group.set(Pin.PINNED, hook, 1);
            Links.join(group, 0, group, hook, new Elasticity(1));
        }
        sim.run(5);
        assertThat(-1 - at(group, 0).y).isCloseTo(G / 100, withinPercentage(2));
    }

    @Test
    void aTearingClothHasTheSameBitsOnEveryBackEndAndThreadCount() {
        assertThat(Stream.of(hash(Backend.SCALAR, 1), hash(Backend.SCALAR, 3), hash(Backend.VECTOR, 2)))
                .containsOnly(hash(Backend.REFERENCE, 1));
    }

    private long hash(Backend backend, int threads) {
        open(Tsubu.in3D().backend(backend).threads(threads));
        Group sheet = group(new Gravity());
        Cloth cloth = new Cloth();
        cloth.tearStrain = 1;
        cloth.weave(sheet, new Vector3f(), new Vector3f(1, 0, 0), new Vector3f(0, 0, 2), 51, 130, 0.3f);
        sheet.get(Links.class).substeps = 2;
        sheet.set(VectorColumn.VELOCITY, 2047, new Vector3f(0, 25, 0));
        int threadsBefore = cloth.threads().size();
        sim.run(2 / 60.0);
        assertThat(cloth.threads()).hasSizeLessThan(threadsBefore);
        return sim.hash();
    }
}
