#include particle.glsl
// One instance is one particle's trail, with a pair of vertices for the particle and for each point of its history.
uniform samplerBuffer history; // by point, newest first; then by axis; then by row
uniform int rows, points;
uniform float width;
uniform float lag; // the time since the newest point, in intervals between points

out vec4 color;
out float across; // from -1 to 1

const float THINNEST = 1.0;

vec3 recorded(int point) {
#ifdef HAS_Z
    int at = 3 * point * rows + gl_InstanceID;
    return vec3(texelFetch(history, at).r, texelFetch(history, at + rows).r, texelFetch(history, at + 2 * rows).r);
#else
    int at = 2 * point * rows + gl_InstanceID;
    return vec3(texelFetch(history, at).r, texelFetch(history, at + rows).r, 0.0);
#endif
}

// The last joint slides toward the one before it, so that the tail does not jump when a point is recorded.
vec4 joint(Particle p, int number) {
    vec3 place = number <= 0 ? p.centre
            : number < points ? recorded(number - 1) : mix(recorded(points - 1), recorded(points - 2), lag);
    return viewProjection * vec4(place, 1.0);
}

void main() {
    Particle p = particle();
    int number = gl_VertexID >> 1;
    float share = number == 0 ? 0.0 : min(1.0, (float(number - 1) + lag) / float(points - 1));
    vec4 clip = joint(p, number);
    vec4 ahead = joint(p, number - 1);
    vec4 behind = joint(p, max(number + 1, 2));
    vec2 along = (ahead.xy / ahead.w - behind.xy / behind.w) * viewport.zw;
    along = dot(along, along) > 1e-8 ? normalize(along) : vec2(0.0);
    float wanted = abs(0.5 * width * p.unit * valueOf(SIZE, p) * ramp(OTHERS, share).y * pixelsPerMetre(clip));
    float halfWidth = max(wanted, THINNEST);
    across = float(gl_VertexID & 1) * 2.0 - 1.0;
    color = p.color * ramp(TRAIL, share);
    color.a *= wanted / halfWidth;
    clip.xy += vec2(-along.y, along.x) * across * halfWidth / viewport.zw * clip.w;
    gl_Position = p.color.a > 0.0 ? clip : NOWHERE;
}
