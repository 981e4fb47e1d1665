package dev.tsubu.systems.look;

import com.artemis.Component;
import dev.tsubu.engine.OrderKeeper;
import dev.tsubu.engine.setting.Setting;

/** Has a group drawn. A particle's colour is the product of the colour over life, the palette and any {@link Tint}. */
public final class Appearance extends Component implements OrderKeeper {
    /** What is drawn for each particle. */
    public enum Sprite {
        /** Flat, with an antialiased edge. */
        DISC,
        /** Bright in the middle and fading to nothing at its size. */
        GLOW,
        /** A rounded line along the velocity, as long as the size times the aspect. */
        DASH,
        /** Upright with rounded corners, as wide as the size times the aspect. */
        RECTANGLE,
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
    public enum Blend {
        /** Covers it. The younger particle is on top. */
        ALPHA,
        /** Adds light to it, so that order does not matter. */
        ADDITIVE
    }

    /** What picks a particle's colour from the palette. */
    public enum Key {
        /** Chance, once for life. */
        RANDOM,
        /** Its speed, as a share of the full speed. */
        SPEED
    }

    @Setting(doc = "what is drawn")
    public Sprite sprite = Sprite.DISC;

    @Setting(doc = "how it combines with what is behind")
    public Blend blend = Blend.ALPHA;

    @Setting(
            doc = "height of a particle that has no Radius",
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
    public Curve sizeOverLife = Curve.of(1);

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
        sizeOverLife = Curve.of(factors);
        return this;
    }

    public Appearance randomColor(Gradient choices) {
        palette = choices;
        key = Key.RANDOM;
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

    @Override
    public boolean needsBirthOrder() {
        return blend == Blend.ALPHA && !isSolid();
    }
}
