package dev.tsubu.demos.scene;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Zone;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a simulation's colliders, and those of its fields that have a place. */
public final class WorldDrawing {
    /** The radius of a field's mark, as a share of the view. */
    private static final float MARK = 0.012f;

    private final Sketch sketch;
    private final boolean flat;
    private final float extent;
    private Vector3fc origin = new Vector3f();

    private WorldDrawing(Sketch sketch, View view) {
        this.sketch = sketch;
        flat = view.dimensions() == 2;
        extent = view instanceof View.Flat plane
                ? Math.max(plane.width(), plane.height())
                : ((View.Deep) view).distance();
    }

    public static void draw(Sketch sketch, Simulation simulation, View view) {
        WorldDrawing drawing = new WorldDrawing(sketch, view);
        for (Handle entity : simulation.entitiesWith(Collider.class)) {
            drawing.enterFrameOf(entity);
            drawing.draw(entity.get(Collider.class));
        }
        for (Handle entity : simulation.entities()) {
            drawing.enterFrameOf(entity);
            entity.components().forEach(component -> drawing.drawField(component, entity));
        }
    }

    /** What touches only groups in a frame is measured from that. */
    private void enterFrameOf(Handle entity) {
        List<Group> touched = entity instanceof Group own
                ? List.of(own)
                : entity.simulation().groups().stream().filter(entity::touches).toList();
        boolean framed = !touched.isEmpty() && touched.stream().allMatch(group -> group.has(Frame.class));
        origin = framed ? touched.get(0).get(Frame.class).position : new Vector3f();
    }

    private void draw(Collider collider) {
        Vector3f turn = collider.angles.mul((float) Math.PI / 180, new Vector3f());
        Matrix4f turned = new Matrix4f().rotationYXZ(flat ? 0 : turn.y, flat ? 0 : turn.x, turn.z);
        if (collider.active) {
            SolidDrawing.draw(
                    pen(collider.position, flat ? 1.5f : 1, Ink.LINE).within(turned),
                    collider,
                    extent * (flat ? 4 : 0.4f));
        }
    }

    private void drawField(Component field, Handle entity) {
        if (field instanceof Magnet magnet) {
            mark(magnet.position, 0, magnet.strength < 0 ? Ink.CORAL : Ink.SKY);
        } else if (field instanceof Repeller repeller) {
            mark(repeller.position, repeller.reach, Ink.CORAL);
        } else if (field instanceof Vortex vortex) {
            mark(vortex.position, vortex.core, Ink.VIOLET);
        } else if (field instanceof CurlNoise noise && noise.reach > 0) {
            mark(noise.position, noise.reach, Ink.VIOLET);
        } else if (field instanceof Wrap wrap) {
            pen(wrap.centre, 1, Ink.FAINT).box(wrap.size, 0);
        } else if (field instanceof Zone zone) {
            Outline whole = pen(zone.position, 1, Ink.MINT.withAlpha(0.5f));
            whole.box(zone.size, zone.radius);
            pen(zone.position, 1, Ink.MINT.withAlpha(0.15f)).box(zone.size, zone.radius + zone.falloff);
            if (entity.has(Wind.class) && entity.get(Wind.class).push.length() > 0) {
                Vector3f half = entity.get(Wind.class).push.normalize(3 * MARK * extent, new Vector3f());
                sketch.arrow(whole.place(half.negate(new Vector3f())), whole.place(half), 1, whole.color());
            }
        }
    }

    private void mark(Vector3fc place, float reach, Color color) {
        pen(place, 1, color.withAlpha(0.25f)).box(new Vector3f(), reach);
        sketch.circle(pen(place, 1, color).place(new Vector3f()), MARK * extent / 2, 1.5f, color);
    }

    private Outline pen(Vector3fc place, float width, Color color) {
        return new Outline(sketch, new Matrix4f().translation(origin).translate(place), flat, width, color);
    }
}
