package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.Tile;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** A game's level, in pixels. */
@About(
        name = "level",
        topic = About.Topic.EFFECTS,
        shows =
                "Rain and sparks meet a tile map, with slopes and one-way ledges. The rain finds each hole as it is dug.",
        equation = "the earliest hit answers",
        controls = "Hold the button to dig.",
        poster = 5.5)
@Stored("level scene")
public final class Level extends Scene implements Interactive {
    private static final float TILE = 16;

    @Setting(
            doc = "drops a second",
            unit = "1/s",
            min = 0,
            usual = {0, 20_000})
    public float rate = 1500;

    @Stored("map")
    private final TileMap map = TileMap.of(
            "                         /##\\           ",
            "                        /####\\          ",
            "                       /#F  7#\\         ",
            "     -----             ##    ##         ",
            "                                        ",
            "                                   ---- ",
            "\\          ----                         ",
            "#\\                                      ",
            "##\\                /###############\\    ",
            "#####\\            /#################\\   ",
            "#########\\      /####################\\  ",
            "########################################",
            "#############F            7#############",
            "###########F                 7##########",
            "#######F                        7#######",
            "######          -----            #######",
            "######                           #######",
            "######\\                 /#\\     /#######",
            "#########\\            /#####\\  /########",
            "########################################");

    private final Emitter cloud = new Emitter()
            .shape(new Shape.Box(800, 0, 0))
            .toward(0.2f, -1, 0)
            .speed(380, 460)
            .prewarm(1);
    private final Emitter drill = new Emitter().spread(180).speed(40, 330);

    @Override
    public View view() {
        return new View.Flat(320, 200, 640, 400);
    }

    @Override
    protected void tune() {
        cloud.at(280, 420, 0).rate(rate);
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance drop = Appearance.glow(2).stretch(0.025f).color(Ink.SKY).opacityOverLife(Track.between(0.3f, 0.9f));
        simulation.addGroup("rain", new Position(), new Velocity(), new Life(1.5f), cloud, drop);
        simulation.addGroup(
                "spray",
                new Position(),
                new Velocity(),
                Life.between(0.3f, 1.1f),
                new Emitter().on(Trigger.Moment.HIT, "rain", 2).spread(60).speed(30, 130),
                Appearance.glow(2.6f).color(Ink.SKY).opacityOverLife(Track.of(0.9f, 0.6f, 0)));
        simulation.addGroup(
                "sparks",
                new Position(),
                new Velocity(),
                Life.between(0.6f, 2.4f),
                drill,
                Appearance.glow(3.2f)
                        .stretch(0.02f)
                        .colorOverLife(Gradient.rgb(0xfff4d0, 0xffb040, 0xff5018, 0x601008)));
        Solid tiles = new Solid.Tiles(map, TILE);
        simulation.add(new Collider(tiles).response(Collider.Response.KILL), new Layers("rain"));
        simulation.add(new Collider(tiles).restitution(0.55f).friction(0.1f), new Layers("spray", "sparks"));
        simulation.add(new Gravity(600));
    }

    @Override
    public void script(double time, Pointer pointer) {
        double digging = time % 16 - 0.5;
        float along = (float) Math.min(digging, 5);
        pointer.position.set(280 + 4 * along + 32 * (float) Math.floor(time / 16), 195 - 20 * along, 0);
        pointer.setDown(Motions.during(digging, 0, 7));
    }

    @Override
    public void respond(Pointer pointer) {
        drill.at(pointer.position.x, pointer.position.y, 0).rate(pointer.isDown() ? 1800 : 0);
        int y = (int) Math.floor(pointer.position.y / TILE);
        for (int side = 0; side < 2 && pointer.isDown(); side++) {
            int x = Math.round(pointer.position.x / TILE) - side;
            if (map.get(x, y) != Tile.EMPTY) {
                map.set(x, y, Tile.EMPTY);
            }
        }
    }

    @Override
    public boolean showsWorld() {
        return true;
    }
}
