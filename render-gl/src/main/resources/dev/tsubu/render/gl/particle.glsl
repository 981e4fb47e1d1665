// What a particle is like at the moment that is drawn. One instance, or for points and meshes one vertex, is one particle.
// Each input is a column; those that a variant does not use are not uploaded.
in float positionX, positionY, positionZ;
in float previousX, previousY, previousZ;
in float velocityX, velocityY, velocityZ;
in float normalX, normalY, normalZ;
in float headingX, headingY, headingZ;
in float own0, own1, own2; // columns that the look follows, where they are none of the others
in uint ownBits0, ownBits1, ownBits2; // the same for int columns
in float age, span, radius, scale;
in uint tint, seed, death;

uniform mat4 viewProjection;
uniform vec4 viewport; // centre and half size, in pixels
uniform float stepSeconds, interpolation, size, opacity, fullSpeed;
uniform sampler2D ramps;

// For each track, the start and length of its low range and then of its high one; and whether that is relative.
uniform vec4 tracks[5];
uniform float relative[5];
const int SIZE = 0, HEIGHT = 1, OPACITY = 2, ROTATION = 3, SPIN = 4;

// FOLLOWED_0, 1 and 2 name the inputs that colour, size and opacity follow. For each, its range's start and 1 / length.
uniform vec2 followed[3];

// The lines of the ramps.
const float COLOR = 0.0, CURVES = 1.0, PALETTE = 2.0, OTHERS = 3.0, TRAIL = 4.0, COLOR_BY = 5.0, FACTORS_BY = 6.0;
const float RAMPS = 7.0;

#ifdef HAS_Z
#define VECTOR(x, y, z) vec3(x, y, z)
#else
#define VECTOR(x, y, z) vec3(x, y, 0.0)
#endif

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

struct Particle {
    vec3 centre;
    vec4 color;
    vec4 curves; // the heights of the first four tracks' curves
    float age;
    float life;  // from 0 to 1
    float unit;  // multiplies every length
    float swell; // the part of that which follows a column, and so multiplies a radius too
};

vec4 ramp(float line, float share) {
    return textureLod(ramps, vec2((clamp(share, 0.0, 1.0) * 255.0 + 0.5) / 256.0, (line + 0.5) / RAMPS), 0.0);
}

vec4 follow(float line, int use, float value) {
    return ramp(line, (value - followed[use].x) * followed[use].y);
}

// Two even draws from 0 to 1.
vec2 draws(uint key, int use) {
    uint bits = (key + uint(use)) * 0x9e3779b9u + uint(use) * 0x632be5abu;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    bits ^= bits >> 16;
    return vec2(ivec2(bits >> 16, bits & 0xffffu)) / 65536.0;
}

// The value of a track where its curve is at height 0, and the change from there to height 1.
vec2 ends(int track) {
#ifdef BY_CHANCE
    vec2 drawn = tracks[track].xz + tracks[track].yw * draws(seed, track);
#else
    vec2 drawn = tracks[track].xz;
#endif
    return vec2(drawn.x, drawn.y - (1.0 - relative[track]) * drawn.x);
}

float valueOf(int track, Particle p) {
    return dot(ends(track), vec2(1.0, p.curves[track]));
}

vec3 velocity() {
#ifdef HAS_VELOCITY
    return VECTOR(velocityX, velocityY, velocityZ);
#else
    return vec3(0.0);
#endif
}

float pixelsPerMetre(vec4 clip) {
    return length(transpose(viewProjection)[0].xyz) * viewport.z / clip.w;
}

Particle particle() {
    Particle p;
    float along = interpolation;
    p.age = 0.0;
    p.life = 0.0;
#ifdef HAS_AGE
    // A particle born during the step sets out from its birthplace at its own moment, and is not there before.
    p.age = age - (1.0 - interpolation) * stepSeconds;
    if (age < stepSeconds) {
        along = age > 0.0 ? p.age / age : 1.0;
    }
#ifdef HAS_SPAN
    p.life = p.age / span;
#endif
#endif
#ifdef HAS_PREVIOUS
    p.centre = mix(VECTOR(previousX, previousY, previousZ), VECTOR(positionX, positionY, positionZ), along);
#else
    p.centre = VECTOR(positionX, positionY, positionZ);
#endif
    p.curves = ramp(CURVES, p.life);
#ifdef FOLLOWED_1
    p.swell = follow(FACTORS_BY, 1, FOLLOWED_1).x;
#else
    p.swell = 1.0;
#endif
#ifdef HAS_SCALE
    p.unit = scale * p.swell;
#else
    p.unit = p.swell;
#endif
    p.color = ramp(COLOR, p.life);
#ifdef FOLLOWED_0
    p.color *= follow(COLOR_BY, 0, FOLLOWED_0);
#endif
#ifdef FOLLOWED_2
    p.color.a *= clamp(follow(FACTORS_BY, 2, FOLLOWED_2).y, 0.0, 1.0);
#endif
#if defined BY_RANDOM
    p.color *= ramp(PALETTE, draws(seed, 5).x);
#elif defined BY_BURST
    p.color *= ramp(PALETTE, float(seed >> 24) / 255.0);
#elif defined BY_SPEED
    p.color *= ramp(PALETTE, length(velocity()) / fullSpeed);
#endif
#ifdef HAS_TINT
    p.color *= vec4(uvec4(tint, tint >> 8, tint >> 16, tint >> 24) & 255u) / 255.0;
#endif
    p.color.a *= along < 0.0 ? 0.0 : opacity * clamp(valueOf(OPACITY, p), 0.0, 1.0);
    #ifdef HAS_GAPS
    p.color.a *= float(death == 0u);
#endif
    return p;
}
