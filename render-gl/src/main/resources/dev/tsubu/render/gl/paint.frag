in vec2 local;
flat in vec4 shape; // half width, half height, corner radius (negative for a glyph), stroke
flat in vec4 color;

uniform sampler2D atlas;

out vec4 result;

void main() {
    float coverage;
    if (shape.z < 0.0) {
        // Blending in sRGB thins light text on a dark ground; this gives the weight back.
        coverage = pow(texelFetch(atlas, ivec2(local), 0).r, 0.8);
    } else {
        coverage = boxCoverage(local, shape.xy, shape.z);
        if (shape.w > 0.0) {
            coverage -= boxCoverage(local, shape.xy - shape.w, max(shape.z - shape.w, 0.0));
        }
    }
    result = vec4(color.rgb, 1.0) * (color.a * coverage);
}
