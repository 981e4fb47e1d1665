in vec3 place;

uniform sampler2D gradient;
uniform samplerBuffer values;
uniform int first; // the index of the channel's first value
uniform ivec3 counts, strides;
uniform bool wraps;
uniform vec3 range;     // the value at the gradient's start, the reciprocal of its span, and the gamma
uniform float covering; // 1 to cover what is behind, 0 to add to it

out vec4 result;

ivec3 offsetsOf(ivec3 cell) {
    return (wraps ? (cell + counts) % counts : clamp(cell, ivec3(0), counts - 1)) * strides;
}

float valueAt(int x, int y, int z) {
    return texelFetch(values, first + x + y + z).r;
}

float layerAt(ivec3 low, ivec3 high, int z, vec3 share) {
    return mix(
        mix(valueAt(low.x, low.y, z), valueAt(high.x, low.y, z), share.x),
        mix(valueAt(low.x, high.y, z), valueAt(high.x, high.y, z), share.x),
        share.y);
}

void main() {
    vec3 cell = place * vec3(counts) - 0.5;
    vec3 share = fract(cell);
    ivec3 low = offsetsOf(ivec3(floor(cell)));
    ivec3 high = offsetsOf(ivec3(floor(cell)) + 1);
    float value = layerAt(low, high, low.z, share);
#ifdef VOLUME
    value = mix(value, layerAt(low, high, high.z, share), share.z);
#endif
    float along = pow(clamp((value - range.x) * range.y, 0.0, 1.0), range.z);
    float texels = float(textureSize(gradient, 0).x);
    vec4 color = texture(gradient, vec2((0.5 + along * (texels - 1.0)) / texels, 0.5));
    result = vec4(color.rgb, covering) * color.a;
}
