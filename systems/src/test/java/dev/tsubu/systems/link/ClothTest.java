package dev.tsubu.systems.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ClothTest extends Lab {
    private final Cloth cloth = new Cloth();

    private Group curtain(Cloth fabric, int side, Component... extra) {
        Group group = group(extra);
        group.add(new Pin());
        fabric.weave(group, new Vector3f(), new Vector3f(2, 0, 0), new Vector3f(0, -2, 0), side, side, 0.3f);
        IntStream.range(0, side).forEach(row -> group.set(Pin.PINNED, row, 1));
        return group;
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 100})
    void aLightStiffSheetFallsFreely(float height) {
        open(3);
        Group sheet = group(new Gravity());
        cloth.shear = Elasticity.RIGID;
        cloth.bend = Elasticity.RIGID;
        cloth.weave(sheet, new Vector3f(-2, height, -2), new Vector3f(4, 0, 0), new Vector3f(0, 0, 4), 33, 33, 0.01f);
        sim.run(2);
        assertThat(positions(sheet)).allMatch(place -> Math.abs(height - place.y - 19.6) < 0.2);
        assertThat(cloth.threads()).hasSize(2 * 32 * 33).allMatch(link -> Math.abs(link.strain()) < 0.001);
    }

    @ParameterizedTest
    @CsvSource({"17, 20", "17, 60", "33, 60"})
    void stretchIsTheMaterialsAtAnyResolutionAndSubsteps(int side, int substeps) {
        open(3);
        cloth.stretch = 30;
        cloth.shear = 0;
        cloth.bend = 0;
        Group curtain = curtain(cloth, side, new Gravity(), new Drag(60));
        curtain.get(Links.class).substeps = substeps;
        sim.run(4);
        // A hanging sheet lengthens by σ·g·L² / 2k; the points of its edges carry a whole strip, hence the last factor.
        assertThat(-2 - at(curtain, curtain.count() - 1).y)
                .isCloseTo(0.3f * G * 4 / 60 * (side - 1) / side, withinPercentage(3));
    }

    @Test
    void windPushesClothHeadOnAndHardlyEdgeOn() {
        open(3);
        Group sail = group(new Wind(6, 0, 6));
        cloth.weave(sail, new Vector3f(), new Vector3f(2, 0, 0), new Vector3f(0, -2, 0), 9, 9, 0.3f);
        sim.run(0.5);
        assertThat(velocity(sail, 40).distance(0.3f, 0, 3)).isLessThan(0.01f);
    }

    @Test
    void aCutAcrossDropsTheLowerPartAndOpensTheSurface() {
        open(3);
        Group curtain = curtain(cloth, 9, new Gravity());
        assertThat(cloth.triangles(curtain)).hasSize(3 * 128);
        IntStream.rangeClosed(0, 16)
                .forEach(i -> curtain.get(Links.class).cutNear(new Vector3f(i / 8f, -1.125f, 0), 0.05f));
        sim.run(1);
        assertThat(cloth.triangles(curtain)).hasSize(3 * 112);
        assertThat(at(curtain, 40).y).isCloseTo(-1, within(0.01f));
        assertThat(at(curtain, 49).y).isCloseTo(-1.25f - G / 2, within(0.05f));
    }

    @Test
    void clothFallingOnItselfDoesNotPassThrough() {
        open(3);
        Group sheet = group(
                new Gravity(),
                new Radius(0.045f),
                new Contact().friction(0.5f),
                Collider.floor(0).restitution(0).friction(0.8f));
        cloth.weave(sheet, new Vector3f(0, 0.3f, 0), new Vector3f(1, 0, 0), new Vector3f(0, 4, 0.05f), 11, 41, 0.3f);
        sim.run(3);
        List<Vector3f> places = positions(sheet);
        assertThat(places)
                .allMatch(place -> places.stream()
                                .filter(other -> other.distance(place) < 0.085f)
                                .count()
                        == 1);
        assertThat(places.stream().mapToDouble(place -> place.y).max().orElseThrow())
                .isBetween(0.12, 1.0);
    }

    @Test
    void aPinSnatchedAcrossTheSceneDoesNotBlowTheClothUp() {
        open(3);
        Group curtain = curtain(cloth, 17, new Gravity(), new Drag(1));
        IntStream.range(1, 17).forEach(row -> curtain.set(Pin.PINNED, row, 0));
        sim.run(0.2);
        curtain.set(VectorColumn.POSITION, 0, new Vector3f(20, 0, 0));
        sim.run(0.5);
        for (int step = 0; step < 300; step++) {
            sim.step();
            assertThat(positions(curtain)).allMatch(place -> place.distance(20, 0, 0) < 5);
        }
    }

    @Test
    void aPointFlungOutOfRangeLeavesAlone() {
        open(3);
        Group curtain = curtain(cloth, 9, new Gravity(), new Wind(0, 0, 1));
        curtain.set(VectorColumn.POSITION, 40, new Vector3f(1e30f));
        sim.run(1);
        assertThat(positions(curtain))
                .allMatch(Vector3f::isFinite)
                .filteredOn(place -> place.length() < 4)
                .hasSize(80);
    }

    /** Each width deals the particles into patches differently, and some orders of solving feed on over-relaxation. */
    @ParameterizedTest
    @CsvSource({"20, 50", "22, 50", "29, 50", "49, 50", "64, 50", "30, 1e9", "42, 1e9"})
    void aShakenClothLosesEnergy(int side, float shear) {
        open(3);
        Group sheet = group();
        Cloth cloth = new Cloth();
        cloth.shear = shear;
        cloth.weave(sheet, new Vector3f(), new Vector3f(3, 0, 0), new Vector3f(0, 0, 3), side, side, 0.3f);
        Random random = new Random(side);
        IntStream.range(0, sheet.count())
                .forEach(row -> sheet.set(
                        VectorColumn.VELOCITY,
                        row,
                        new Vector3f(random.nextFloat(-0.1f, 0.1f), 0, random.nextFloat(-0.1f, 0.1f))));
        double before = Energy.kinetic(sheet);
        sim.run(1);
        assertThat(Energy.kinetic(sheet)).isLessThan(before / 10);
    }
}
