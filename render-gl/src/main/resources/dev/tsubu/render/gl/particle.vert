#include particle.glsl

uniform float aspect, stretch, frameCount, frameRate, frameReach;
uniform vec2 frameTexels;

#if defined SURFACE || defined LINES
out vec4 color;
#else
flat out vec4 color;
#endif
flat out vec2 halfSize; // in pixels
flat out vec4 ball;     // centre and radius in the world
flat out vec4 picture;  // an image's coordinates for each pixel, its frame, and its level of detail
#ifdef POINTS
flat out vec4 pose;     // centre in the framebuffer, and the direction of the sprite's x axis
#else
out vec3 local;         // from the centre: pixels for a sprite, half-sides for a cube; for a surface, its normal
#endif

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this big and fainter.
#if defined GLOW
const float SMALLEST = 1.5;
const float MARGIN = 0.0;
#elif defined IMAGE
const float SMALLEST = 0.75;
const float MARGIN = 0.0;
#else
const float SMALLEST = 0.75;
const float MARGIN = 0.5;
#endif

// How a vector at the particle appears on screen, in pixels.
vec2 onScreen(vec3 vector, vec4 clip) {
    vec4 moving = viewProjection * vec4(vector, 0.0);
    return (moving.xy - clip.xy * moving.w / clip.w) * viewport.zw / clip.w;
}

// The direction on screen of the sprite's x axis.
vec2 direction(Particle p, vec4 clip) {
#if defined ALONG_VELOCITY
    vec2 along = onScreen(velocity(), clip);
#elif defined ALONG_HEADING
    vec2 along = onScreen(VECTOR(headingX, headingY, headingZ), clip);
#else
    vec2 along = vec2(1.0, 0.0);
#endif
    along = dot(along, along) > 1e-20 ? normalize(along) : vec2(1.0, 0.0);
#ifdef TURNS
    float angle = radians(valueOf(ROTATION, p) + p.age * dot(ends(SPIN), vec2(1.0, ramp(OTHERS, p.life).x)));
    along = along * cos(angle) + vec2(-along.y, along.x) * sin(angle);
#endif
    return along;
}

float frameOf(Particle p) {
#if defined PLAY_RANDOM
    return floor(draws(seed, 6).x * frameCount);
#elif defined PLAY_OVER_LIFE
    return clamp(floor(p.life * frameCount), 0.0, frameCount - 1.0);
#elif defined PLAY_LOOP
    return mod(floor(p.age * frameRate + draws(seed, 6).x * frameCount) + 0.5, frameCount) - 0.5;
#else
    return 0.0;
#endif
}

void drawSprite(Particle p, float across) {
    vec4 clip = viewProjection * vec4(p.centre, 1.0);
    vec2 wanted = vec2(ball.w);
#ifdef OWN_HEIGHT
    wanted.y = across * valueOf(HEIGHT, p);
#endif
#if defined DASH || defined RECTANGLE
    wanted.x *= aspect;
#elif defined IMAGE
    float frame = frameOf(p);
    wanted *= ramp(OTHERS, frame / 255.0).zw;
#endif
    vec2 mirror = sign(wanted);
    wanted = abs(wanted) * pixelsPerMetre(clip);
#ifdef ALONG_VELOCITY
    wanted.x += 0.5 * stretch * length(onScreen(velocity(), clip));
#endif
    halfSize = max(wanted, SMALLEST);
#ifdef IMAGE
    vec2 texels = 0.5 * frameTexels / halfSize;
    picture = vec4(vec2(0.5, -0.5) * mirror / halfSize, frame, log2(max(texels.x, texels.y)));
#endif
    color.a *= max(wanted.x, 0.0) * max(wanted.y, 0.0) / (halfSize.x * halfSize.y);
    vec2 along = direction(p, clip);
    vec2 reach = halfSize + MARGIN;
#ifdef POINTS
    vec2 place = clip.xy / clip.w;
    float extent = max(dot(abs(along), reach), dot(abs(along.yx), reach));
    #ifdef IMAGE
    extent = min(extent, max(frameReach, 1.0) * max(reach.x, reach.y));
#endif
    pose = vec4(viewport.xy + place * viewport.zw, along);
    gl_PointSize = 2.0 * extent;
    // A point whose centre is out of view is dropped whole. One at the nearest place in view covers all that shows of it.
    vec2 inView = clamp(place, -0.99999, 0.99999);
    bool shows = all(lessThan(abs(place - inView) * viewport.zw, vec2(extent)));
    gl_Position = shows ? vec4(inView * clip.w, clip.zw) : NOWHERE;
#else
    local = vec3((vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * reach, 0.0);
    clip.xy += (along * local.x + vec2(-along.y, along.x) * local.y) / viewport.zw * clip.w;
    gl_Position = clip;
#endif
}

void main() {
    Particle p = particle();
#ifdef HAS_RADIUS
    float across = radius * p.swell;
#else
    float across = 0.5 * size * p.unit;
#endif
    ball = vec4(p.centre, across * valueOf(SIZE, p));
    color = p.color;
    halfSize = vec2(0.0);
    picture = vec4(0.0);
#if defined SURFACE || defined LINES
#ifdef HAS_NORMAL
    local = VECTOR(normalX, normalY, normalZ);
#else
    local = vec3(0.0);
#endif
    gl_Position = viewProjection * vec4(p.centre, 1.0);
    return;
#elif defined CUBE
    // The 14 corners of a cube as one strip, a bit for each on each axis.
    local = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID) & 1) * 2.0 - 1.0;
    gl_Position = viewProjection * vec4(p.centre + local * ball.w, 1.0);
#else
    drawSprite(p, across);
#endif
    if (!(color.a > 0.0)) {
        gl_Position = NOWHERE;
    }
}
