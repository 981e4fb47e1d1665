uniform mat4 viewProjection;
uniform vec3 centre, size;
uniform int across;  // the axis that the slice lies across
uniform float slice; // where it lies along that

out vec3 place; // from 0 to 1 through the box

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = across == 0 ? vec3(slice, corner) : across == 1 ? vec3(corner.x, slice, corner.y) : vec3(corner, slice);
    gl_Position = viewProjection * vec4(centre + (place - 0.5) * size, 1.0);
}
