package dev.tsubu.systems.look;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.OrderKeeper;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.curve.Track;
import org.jspecify.annotations.Nullable;

/**
 * Has a group drawn. A particle's colour is the product of the colour over life, the palette, and any {@link Tint} and
 * {@link ColorBy}.
 */
@Stored(value = "appearance", hashed = false)
public final class Appearance extends Component implements OrderKeeper, CpuBound {
    /** What is drawn for each particle. */
    @Stored("appearance sprite")
    public enum Sprite {
        /** Flat, with an antialiased edge. */
        DISC,
        /** Bright in the middle and fading to nothing at its size. */
        GLOW,
        /** A rounded line along the velocity, as long as the size times the aspect. */
        DASH,
        /** Upright with rounded corners, as wide as the size times the aspect. */
        RECTANGLE,
        /** A frame of the {@link Appearance#flipbook}, as wide as the size. Its top is up the screen. */
        IMAGE,
        /** Lit and opaque. */
        SPHERE,
        /** Lit and opaque. */
        CUBE,
        /** Not the particles, but the lit, two-sided triangles of the group's {@link Mesh}. */
        SURFACE,
        /** Not the particles, but the lines of the group's {@link Mesh}. */
        LINES
    }

    /** How a particle combines with what is behind it. */
    @Stored("appearance blend")
    public enum Blend {
        /** Covers it. */
        ALPHA,
        /** Adds light to it, so that order does not matter. */
        ADDITIVE,
        /** As {@link #ALPHA}, for an image whose colours are already multiplied by its alpha. It can both cover and add. */
        PREMULTIPLIED,
        /** As {@link #ADDITIVE}, for such an image. */
        PREMULTIPLIED_ADDITIVE;

        public boolean adds() {
            return this == ADDITIVE || this == PREMULTIPLIED_ADDITIVE;
        }

        public boolean isPremultiplied() {
            return this == PREMULTIPLIED || this == PREMULTIPLIED_ADDITIVE;
        }
    }

    /** Which of two particles that overlap is on top. */
    @Stored("appearance order")
    public enum Order {
        /** The younger. */
        BIRTH,
        /** The nearer, among all the groups that ask for this. */
        DEPTH
    }

    /** What a sprite's x axis follows, before its rotation and spin. */
    @Stored("appearance align")
    public enum Align {
        NONE,
        VELOCITY,
        /** The direction of its {@code Course}, which forces and drift do not bend. */
        HEADING
    }

    /** What picks a particle's colour from the palette. */
    @Stored("appearance key")
    public enum Key {
        /** Chance, once for life. */
        RANDOM,
        /** Chance, once for all that are born together, and for their children. It needs a {@link Seed}. */
        BURST,
        /** Its speed, as a share of the full speed. */
        SPEED
    }

    @Setting(doc = "what is drawn")
    public Sprite sprite = Sprite.DISC;

    @Setting(doc = "how it combines with what is behind")
    public Blend blend = Blend.ALPHA;

    @Setting(
            doc = "size of a particle that has no Radius",
            unit = "m",
            min = 0,
            usual = {0, 0.5f})
    public float size = 0.1f;

    @Setting(
            doc = "length over height, for a dash or a rectangle",
            min = 0.01f,
            max = 100,
            usual = {0.2f, 10})
    public float aspect = 1;

    @Setting(
            doc = "seconds of travel that are added to its length, along the velocity",
            unit = "s",
            min = 0,
            usual = {0, 0.3f})
    public float stretch;

    @Setting(doc = "what its x axis follows")
    public Align align = Align.NONE;

    @Setting(doc = "which is on top")
    public Order order = Order.BIRTH;

    @Setting(doc = "multiplies the colour's alpha", min = 0, max = 1)
    public float opacity = 1;

    @Setting(doc = "what picks from the palette")
    public Key key = Key.RANDOM;

    @Setting(
            doc = "speed at the palette's end",
            unit = "m/s",
            min = 1e-6f,
            usual = {0.1f, 20})
    public float fullSpeed = 1;

    /** From birth to death. A particle that never dies keeps the first colour. */
    public Gradient colorOverLife = Gradient.of(Color.WHITE);

    /** Multiplies the size, from birth to death. */
    public Track sizeOverLife = Track.ONE;

    /** If there is one, it multiplies the size to give the height, and {@link #sizeOverLife} is for the width alone. */
    public @Nullable Track heightOverLife;

    /** Multiplies the opacity. */
    public Track opacityOverLife = Track.ONE;

    /** The angle, in degrees anticlockwise on screen. */
    public Track rotation = Track.ZERO;

    /** How fast that changes, in degrees a second. */
    public Track spin = Track.ZERO;

    /** The pictures of an {@link Sprite#IMAGE}. */
    public @Nullable Flipbook flipbook;

    public Gradient palette = Gradient.of(Color.WHITE);

    public Appearance() {}

    public Appearance(Sprite sprite, float size) {
        this.sprite = sprite;
        this.size = size;
        blend = sprite == Sprite.GLOW ? Blend.ADDITIVE : Blend.ALPHA;
    }

    public static Appearance disc(float size) {
        return new Appearance(Sprite.DISC, size);
    }

    /** Makes additive glows. */
    public static Appearance glow(float size) {
        return new Appearance(Sprite.GLOW, size);
    }

    public static Appearance image(Flipbook frames, float width) {
        Appearance look = new Appearance(Sprite.IMAGE, width);
        look.flipbook = frames;
        return look;
    }

    public Appearance stretch(float seconds) {
        stretch = seconds;
        return this;
    }

    public Appearance orderedByDepth() {
        order = Order.DEPTH;
        return this;
    }

    public Appearance rotation(Track degrees) {
        rotation = degrees;
        return this;
    }

    public Appearance spin(Track degreesPerSecond) {
        spin = degreesPerSecond;
        return this;
    }

    public Appearance opacityOverLife(Track factors) {
        opacityOverLife = factors;
        return this;
    }

    public Appearance blend(Blend mode) {
        blend = mode;
        return this;
    }

    public Appearance aspect(float lengthOverHeight) {
        aspect = lengthOverHeight;
        return this;
    }

    public Appearance opacity(float share) {
        opacity = share;
        return this;
    }

    public Appearance color(Color constant) {
        return colorOverLife(Gradient.of(constant));
    }

    public Appearance colorOverLife(Gradient gradient) {
        colorOverLife = gradient;
        return this;
    }

    public Appearance sizeOverLife(float... factors) {
        return sizeOverLife(Track.of(factors));
    }

    public Appearance sizeOverLife(Track factors) {
        sizeOverLife = factors;
        return this;
    }

    public Appearance randomColor(Gradient choices) {
        palette = choices;
        key = Key.RANDOM;
        return this;
    }

    public Appearance colorByBurst(Gradient choices) {
        palette = choices;
        key = Key.BURST;
        return this;
    }

    public Appearance colorBySpeed(Gradient slowToFast, float speedAtEnd) {
        palette = slowToFast;
        key = Key.SPEED;
        fullSpeed = speedAtEnd;
        return this;
    }

    /** Whether it is a lit solid, which hides what is behind it by depth. */
    public boolean isSolid() {
        return sprite == Sprite.SPHERE || sprite == Sprite.CUBE || isMesh();
    }

    /** Whether the group's mesh is drawn in place of its particles. */
    public boolean isMesh() {
        return sprite == Sprite.SURFACE || sprite == Sprite.LINES;
    }

    /** Whether it must be sorted to be drawn. Solids need not be. */
    public boolean isOrderedByDepth() {
        return order == Order.DEPTH && !isSolid();
    }

    /** Order by depth needs it too, or particles at one depth would change places. */
    @Override
    public boolean needsBirthOrder() {
        return !blend.adds() && !isSolid();
    }

    @Override
    public @Nullable String whyOnCpu(Group group) {
        return isOrderedByDepth() ? "it is sorted by depth" : isMesh() ? "it is drawn as a mesh" : null;
    }
}
