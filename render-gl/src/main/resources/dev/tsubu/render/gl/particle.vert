// One instance, or for a mesh one vertex, is one particle.
// Each input is a column; those that a variant does not use are not uploaded.
in float positionX, positionY, positionZ;
in float previousX, previousY, previousZ;
in float velocityX, velocityY, velocityZ;
in float normalX, normalY, normalZ;
in float age, span, radius;
in uint tint, id;

uniform mat4 viewProjection;
uniform vec2 halfViewport;
uniform float stepSeconds, interpolation, size, aspect, opacity, fullSpeed;
uniform sampler2D ramps;

out vec4 color;
flat out vec2 halfSize; // in pixels
flat out vec4 ball;     // centre and radius in the world
out vec3 local;         // from the centre: pixels for a sprite, half-sides for a cube; for a surface, its normal

#ifdef HAS_Z
#define VECTOR(x, y, z) vec3(x, y, z)
#else
#define VECTOR(x, y, z) vec3(x, y, 0.0)
#endif

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this big and fainter.
#ifdef GLOW
const float SMALLEST = 1.5;
const float MARGIN = 0.0;
#else
const float SMALLEST = 0.75;
const float MARGIN = 0.5;
#endif

vec4 ramp(float line, float share) {
    return textureLod(ramps, vec2((clamp(share, 0.0, 1.0) * 255.0 + 0.5) / 256.0, (line + 0.5) / 3.0), 0.0);
}

vec3 velocity() {
#ifdef HAS_VELOCITY
    return VECTOR(velocityX, velocityY, velocityZ);
#else
    return vec3(0.0);
#endif
}

vec4 colorAt(float life) {
    vec4 result = ramp(0.0, life);
#if defined BY_RANDOM
    uint scrambled = id * 0x9e3779b9u;
    result *= ramp(2.0, float(((scrambled ^ (scrambled >> 15)) * 0x85ebca6bu) >> 8) / 16777216.0);
#elif defined BY_SPEED
    result *= ramp(2.0, length(velocity()) / fullSpeed);
#endif
#ifdef HAS_TINT
    result *= vec4(uvec4(tint, tint >> 8, tint >> 16, tint >> 24) & 255u) / 255.0;
#endif
    result.a *= opacity;
    return result;
}

void main() {
    float along = interpolation;
    float life = 0.0;
#ifdef HAS_AGE
    // A particle born during the step sets out from its birthplace at its own moment, and is not there before.
    float shownAge = age - (1.0 - interpolation) * stepSeconds;
    if (age < stepSeconds) {
        along = age > 0.0 ? shownAge / age : 1.0;
    }
#ifdef HAS_SPAN
    life = shownAge / span;
#endif
#endif
    vec3 centre = mix(VECTOR(previousX, previousY, previousZ), VECTOR(positionX, positionY, positionZ), along);
#ifdef HAS_RADIUS
    ball = vec4(centre, radius * ramp(1.0, life).r);
#else
    ball = vec4(centre, 0.5 * size * ramp(1.0, life).r);
#endif
    color = colorAt(life);

#if defined SURFACE || defined LINES
#ifdef HAS_NORMAL
    local = VECTOR(normalX, normalY, normalZ);
#else
    local = vec3(0.0);
#endif
    halfSize = vec2(0.0);
    gl_Position = viewProjection * vec4(centre, 1.0);
    return;
#elif defined CUBE
    // The 14 corners of a cube as one strip, a bit for each on each axis.
    local = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID) & 1) * 2.0 - 1.0;
    halfSize = vec2(0.0);
    gl_Position = viewProjection * vec4(centre + local * ball.w, 1.0);
#else
    vec4 clip = viewProjection * vec4(centre, 1.0);
    vec2 wanted = vec2(ball.w * length(transpose(viewProjection)[0].xyz) * halfViewport.x / clip.w);
#if defined DASH || defined RECTANGLE
    wanted.x *= aspect;
#endif
    halfSize = max(wanted, SMALLEST);
    color.a *= max(wanted.x, 0.0) * max(wanted.y, 0.0) / (halfSize.x * halfSize.y);
    local = vec3((vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (halfSize + MARGIN), 0.0);
    vec2 heading = vec2(1.0, 0.0);
#ifdef DASH
    vec4 moving = viewProjection * vec4(velocity(), 0.0);
    vec2 onScreen = (moving.xy - clip.xy * moving.w / clip.w) * halfViewport;
    heading = dot(onScreen, onScreen) > 1e-20 ? normalize(onScreen) : heading;
#endif
    clip.xy += (heading * local.x + vec2(-heading.y, heading.x) * local.y) / halfViewport * clip.w;
    gl_Position = clip;
#endif
    if (along < 0.0 || color.a <= 0.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
