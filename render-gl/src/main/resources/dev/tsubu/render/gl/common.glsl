// The share of a pixel that a box with round corners covers. All lengths are in pixels from the box's centre.
float boxCoverage(vec2 place, vec2 halfSize, float corner) {
    vec2 beyond = abs(place) - halfSize + corner;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
    return clamp(0.5 - outside, 0.0, 1.0);
}

// The direction to the light, for a viewer who has x to the right, y up and z toward them.
const vec3 LIGHT = vec3(-0.38, 0.72, 0.58);

// Lights a colour by a normal in that viewer's frame: a key light, the sky, and a highlight.
vec3 lit(vec3 color, vec3 normal) {
    float shine = pow(max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0), 48.0);
    return color * (0.3 + 0.12 * normal.y + 0.7 * max(dot(normal, LIGHT), 0.0)) + 0.22 * shine;
}

// The viewer's right, up and back in the world, as columns.
mat3 viewerAxes(mat4 viewProjection) {
    mat4 rows = transpose(viewProjection);
    vec3 right = normalize(rows[0].xyz);
    vec3 up = normalize(rows[1].xyz);
    return mat3(right, up, cross(right, up));
}
