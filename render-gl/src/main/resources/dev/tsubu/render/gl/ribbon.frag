in vec4 color;
in float across;

uniform float covering; // 1 to cover what is behind, 0 to add to it

out vec4 result;

void main() {
    result = vec4(color.rgb, covering) * (color.a * max(1.0 - across * across, 0.0));
}
