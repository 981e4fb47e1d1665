in vec4 color;
flat in vec2 halfSize;
flat in vec4 ball;
in vec3 local;

uniform mat4 viewProjection;
uniform float covering; // 1 to cover what is behind, 0 to add to it

out vec4 result;

void main() {
    vec3 shade = color.rgb;
#if defined GLOW
    float inside = max(1.0 - dot(local.xy, local.xy) / (halfSize.x * halfSize.x), 0.0);
    float coverage = inside * inside * inside;
#elif defined CUBE
    vec3 extent = abs(local);
    vec3 normal = sign(local) * step(max(extent.yzx, extent.zxy), extent);
    shade = lit(shade, normalize(normal) * viewerAxes(viewProjection));
    float coverage = 1.0;
#elif defined SURFACE
    // Whichever side is seen is lit. A 2D surface has no normal, and faces the viewer.
    vec3 normal = normalize(local * viewerAxes(viewProjection) + vec3(0.0, 0.0, 1e-6));
    shade = lit(shade, gl_FrontFacing || local == vec3(0.0) ? normal : -normal);
    float coverage = 1.0;
#elif defined LINES
    float coverage = 1.0;
#elif defined RECTANGLE
    float coverage = boxCoverage(local.xy, halfSize, 0.2 * min(halfSize.x, halfSize.y));
#elif defined DASH
    float coverage = boxCoverage(local.xy, halfSize, min(halfSize.x, halfSize.y));
#else
    float coverage = clamp(halfSize.x + 0.5 - length(local.xy), 0.0, 1.0);
#endif
#ifdef SPHERE
    // A disc with the normal and the depth of the sphere that it stands for, so it is round at any distance.
    if (coverage <= 0.0) {
        discard;
    }
    vec2 across = local.xy / halfSize;
    vec3 normal = normalize(vec3(across, sqrt(max(1.0 - dot(across, across), 0.0))));
    shade = lit(shade, normal);
    vec4 clip = viewProjection * vec4(ball.xyz + viewerAxes(viewProjection) * normal * ball.w, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
#endif
    result = vec4(shade, covering) * (color.a * coverage);
}
