package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapTest extends Lab {
    private TileMap level(float restitution, String... lines) {
        open(2);
        TileMap map = TileMap.of(lines);
        sim.add(new Collider(new Solid.Tiles(map, 1)).restitution(restitution));
        return map;
    }

    @ParameterizedTest
    @CsvSource({"/, -1, -1", "\\, -1, 1", "F, 1, 1", "7, 1, -1"})
    void aSlopeTurnsAShotThroughARightAngle(String tile, float up, float right) {
        level(1, tile);
        Group shot = particle(0.5f, 0.5f - 2 * up, 0, 4 * up);
        sim.run(1);
        assertThat(at(shot, 0).distance(0.5f + 2 * right, 0.5f, 0)).isLessThan(1e-3f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.2f})
    void aBallSlidesDownSlopesAsDownOnePlane(float radius) {
        level(0.5f, "\\", "#\\", "##\\", "###\\", "####\\");
        float off = radius * (float) Math.sqrt(0.5);
        Group ball = particle(0.5f + off, 4.5f + off, 0, 0, new Radius(radius), new Gravity());
        ball.set(Radius.METRES, 0, radius);
        sim.run(1.2);
        float way = G / 4 * 1.2f * 1.2f;
        assertThat(at(ball, 0).distance(0.5f + off + way, 4.5f + off - way, 0)).isLessThan(2e-3f);
    }

    @Test
    void aOneWayTileLetsThroughFromBelowAndCarriesFromAbove() {
        level(0, "---", "", "");
        Group ball = particle(0.5f, 0, 0.5f, 9, new Radius(0.1f), new Gravity());
        sim.run(4);
        assertThat(at(ball, 0).distance(2.5f, 3.1f, 0)).isLessThan(1e-3f);
    }

    @Test
    void diggingDropsWhatRestsAndARestoreFillsTheHole() {
        TileMap map = level(0, "###", "###");
        Group ball = particle(1.5f, 2.5f, 0, 0, new Gravity(), new Sleep());
        sim.run(3);
        Snapshot before = sim.snapshot();
        long hash = sim.hash();
        map.set(1, 1, Tile.EMPTY);
        assertThat(sim.hash()).isNotEqualTo(hash);
        sim.run(1);
        assertThat(at(ball, 0).y).isCloseTo(1, within(1e-4f));
        sim.restore(before);
        assertThat(sim.hash()).isEqualTo(hash);
        assertThat(map.lines()).containsExactly("###", "###");
        ball.wake();
        sim.run(1);
        assertThat(at(ball, 0).y).isCloseTo(2, within(1e-4f));
    }

    @Test
    void whatIsBuriedComesOutOfAnOpenSide() {
        TileMap map = level(0, "#.#", "###");
        Group ball = particle(1.1f, 1.05f, 0, 0, new Radius(0.05f), new Gravity());
        sim.run(0.1);
        map.set(1, 1, Tile.SOLID);
        sim.run(1);
        assertThat(at(ball, 0).distance(1.1f, 2.05f, 0)).isLessThan(1e-3f);
    }

    @Test
    void nothingGetsIntoTheWallsOfACaveAtAnySpeed() {
        TileMap map = level(0.9f, "########", "#F..#.7#", "#......#", "#.-#...#", "#\\..#./#", "########");
        Group gas = group(new Gravity());
        gas.spawn(2000, p -> {
            p.setPosition(p.vec(2.5f, 3.5f, 0));
            p.setVelocity(p.vec(p.random(-1, 1), p.random(-1, 1), Scalar.of(0))
                    .mul(p.random(0, 8).exp()));
        });
        for (int step = 0; step < 200; step++) {
            sim.step();
            assertThat(positions(gas))
                    .allMatch(place -> place.x > 1
                            && place.x < 7
                            && place.y > 1
                            && place.y < 5
                            && map.get((int) place.x, (int) place.y) != Tile.SOLID);
        }
    }

    @Test
    void aLongShotFindsTheOneTileInItsWay() {
        open(2);
        TileMap map = new TileMap(1000, 1000);
        sim.add(new Collider(new Solid.Tiles(map, 1)).response(Collider.Response.KILL));
        Group shot = particle(0.5f, 0, 30_000, 60_000, new Events());
        map.set(400, 800, Tile.SOLID);
        sim.step();
        assertThat(shot.get(Events.class).get(0).position().distance(400.5f, 800, 0))
                .isLessThan(0.01f);
    }

    @Test
    void anEmptyMapStopsNothingAndABadOneIsRefused() {
        level(1);
        Group shot = particle(0, 1, 0, -2);
        sim.run(1);
        assertThat(at(shot, 0).y).isCloseTo(-1, within(1e-5f));
        assertThatThrownBy(() -> TileMap.of("#?#")).hasMessageContaining("A tile is '?'");
        assertThatThrownBy(() -> new TileMap(100_000, 100_000)).hasMessageContaining("A tile map's size");
        assertThatThrownBy(() -> new TileMap(2, 2).set(2, 0, Tile.SOLID)).hasMessageContaining("no tile (2, 0)");
    }

    @Test
    void theGamesMapIsStillTheCollidersAfterARestoreFromAFile(@TempDir Path saves) throws IOException {
        open(2);
        TileMap map = TileMap.of("###", "###");
        Group ball = particle(48, 68, 0, 0, new Gravity(980), new Radius(4));
        sim.add(new Collider(new Solid.Tiles(map, 32)).restitution(0));
        sim.snapshot().save(saves.resolve("game"));
        map.set(0, 0, Tile.EMPTY);
        sim.restore(Snapshot.load(saves.resolve("game")));
        assertThat(map.get(0, 0)).isEqualTo(Tile.SOLID);
        map.set(1, 1, Tile.EMPTY);
        sim.run(1);
        assertThat(at(ball, 0).y).isBetween(35.9f, 36.1f);
    }

    @Test
    void aPointStaysOnAOneWayTileWhenItsCoordinatesGrow() {
        open(2);
        Group point = particle(48, 40, 0, 0, new Gravity(980));
        sim.add(new Collider(new Solid.Tiles(TileMap.of("---"), 32)).restitution(0));
        sim.run(0.5);
        sim.shiftOrigin(500, 700, 0);
        sim.run(0.5);
        sim.add(new Collider(new Solid.Sphere(2000)).at(9000, 0, 0));
        sim.run(0.5);
        assertThat(at(point, 0).y + 700).isBetween(31.9f, 32.1f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 4})
    void whatSeveralRowsBuryComesToRestOnTopOfThem(float radius) {
        open(2);
        TileMap map = TileMap.of(".....", ".....", ".....", ".....", ".....", "#####");
        Group ball = particle(80, 40, 0, 0, new Gravity(980));
        if (radius > 0) {
            ball.add(new Radius(radius));
        }
        sim.add(new Collider(new Solid.Tiles(map, 32)).restitution(0));
        sim.run(0.5);
        for (int tile = 0; tile < 20; tile++) {
            map.set(tile % 5, 1 + tile / 5, Tile.SOLID);
        }
        for (int step = 0; step < 60; step++) {
            sim.step();
            assertThat(at(ball, 0).y).isLessThan(162 + radius);
        }
        assertThat(at(ball, 0).distance(80, 160 + radius, 0)).isLessThan(0.1f);
    }
}
