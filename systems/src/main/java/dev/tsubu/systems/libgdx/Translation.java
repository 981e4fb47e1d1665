package dev.tsubu.systems.libgdx;

import com.artemis.Component;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Cycle;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Flipbook;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the components that do what an emitter of an effect file does.
 *
 * @param up 1, or −1 for a world whose y points down
 */
record Translation(GdxEmitter from, @Nullable Flipbook frames, float up) {
    private static final float SECONDS = 0.001f;

    /**
     * libGDX works in whole frames, so an effect differs with the frame rate. Artists judged theirs at 60 a second, and it
     * is translated to look as it did then.
     */
    private static final float FRAME = 1f / 60;

    List<Component> components() {
        List<Component> components = new ArrayList<>(List.of(emitter(), new Life(1), look()));
        if (hasCourse()) {
            components.add(course());
        }
        return components;
    }

    private Emitter emitter() {
        float launch = hasCourse() ? 1 : 0;
        Emitter emitter = new Emitter()
                .rate(1)
                .burst(1)
                .toward(1, 0, 0)
                .speed(launch, launch)
                .shape(shape());
        emitter.outward = fliesOutward();
        emitter.position.set(from.xOffset.at(0.5f), up * from.yOffset.at(0.5f), 0);
        emitter.scatter.set(halfLength(from.xOffset), halfLength(from.yOffset), 0);
        emitter.leastAlive = from.min;
        emitter.mostAlive = from.max;
        emitter.local = from.attached;
        Cycle cycle = emitter.cycle;
        cycle.delay = new Span(seconds(from.delay.from()), seconds(from.delay.to()));
        cycle.duration = new Span(emitting(from.duration.from()), emitting(from.duration.to()));
        cycle.loop = from.continuous;
        cycle.rate = zeroIfNegative(overDuration(from.emission.wholeTimes(1)));
        cycle.life = zeroIfNegative(overDuration(from.life.wholeTimes(SECONDS)));
        cycle.lifeForEach = from.lifeIndependent;
        cycle.headStart = zeroIfNegative(overDuration(from.lifeOffset.wholeTimes(SECONDS)));
        cycle.headStartForEach = from.lifeOffsetIndependent;
        // libGDX has a frame's births all at its start, which is half a frame before Tsubu's on average.
        cycle.flowHeadStart = FRAME / 2;
        cycle.width = overDuration(from.spawnWidth.track());
        cycle.height = overDuration(from.spawnHeight.track());
        return emitter;
    }

    /** The frame that ends a duration emits in full, and so does the one that starts a loop again. */
    private float emitting(float millis) {
        return from.continuous
                ? seconds(millis) + FRAME
                : FRAME * (float) (1 + Math.floor(seconds(millis) / FRAME + 1e-3));
    }

    /** libGDX reads these curves at the end of each frame, as a share of the duration as it is written. */
    private Track overDuration(Track track) {
        float millis = from.duration.at(0.5f);
        Curve curve = track.curve();
        float[] times = new float[curve.times().size()];
        for (int key = 0; key < times.length; key++) {
            times[key] = (curve.times().get(key) * seconds(millis) - FRAME / 2) / emitting(millis);
        }
        return track.times(Scaled.curve(times, curve.values()::get));
    }

    /** libGDX plays a rate or a time that a cycle would refuse. */
    private static Track zeroIfNegative(Track track) {
        return track.isNegative() ? Track.ZERO : track;
    }

    private boolean hasArea() {
        return from.spawnWidth.track().reach() > 0 && from.spawnHeight.track().reach() > 0;
    }

    private boolean fliesOutward() {
        return from.edges && hasArea() && from.angle.keys() < 2 && from.velocity.isActive();
    }

    /** Returns it one unit across, for the cycle's width and height to multiply. */
    private Shape shape() {
        return switch (from.shape) {
            case "line" -> new Shape.Moved(new Shape.Line(1, up, 0), 0.5f, 0.5f * up, 0);
            case "square" -> new Shape.Box(1, 1, 0);
            case "ellipse" ->
                !hasArea()
                        ? new Shape.Point()
                        : !from.edges
                                ? new Shape.Ball(0.5f)
                                : from.side.equals("both")
                                        ? new Shape.Circle(0.5f)
                                        : new Shape.Circle(0.5f, 0, up * (from.side.equals("top") ? -179 : 179));
            default -> new Shape.Point();
        };
    }

    private boolean hasCourse() {
        return from.velocity.isActive() || isAligned();
    }

    private Course course() {
        Course course = new Course();
        // libGDX moves through each frame at the velocity of its end.
        course.lead = FRAME / 2;
        course.speed = from.velocity.track();
        course.angle = fliesOutward() ? Track.ZERO : from.angle.times(up);
        if (from.velocity.isActive()) {
            course.driftX = from.wind.track();
            course.driftY = from.gravity.times(up);
        }
        return course;
    }

    /** The option has an effect in libGDX only in these cases. */
    private boolean isAligned() {
        return from.aligned
                && (from.velocity.isActive()
                        ? from.angle.keys() < 2 || from.rotation.keys() > 1
                        : from.angle.keys() == 1 && from.rotation.keys() == 1);
    }

    private Appearance look() {
        Appearance look = frames == null ? Appearance.glow(1) : Appearance.image(frames, 1);
        look.blend = from.premultiplied
                ? from.additive ? Appearance.Blend.PREMULTIPLIED_ADDITIVE : Appearance.Blend.PREMULTIPLIED
                : from.additive ? Appearance.Blend.ADDITIVE : Appearance.Blend.ALPHA;
        look.align = isAligned() ? Appearance.Align.HEADING : Appearance.Align.NONE;
        look.heightOverLife = from.yScale != null && from.yScale.isActive() ? from.yScale.track() : null;
        Track opacity = from.transparency.track();
        return look.colorOverLife(from.tint)
                .sizeOverLife(from.xScale.track())
                .rotation(from.rotation.track())
                .opacityOverLife(new Track(opacity.low(), opacity.high(), false, opacity.curve()));
    }

    private static float seconds(float millis) {
        return Math.max(0, millis * SECONDS);
    }

    private static float halfLength(Span span) {
        return span.greatest() / 2 - span.least() / 2;
    }
}
