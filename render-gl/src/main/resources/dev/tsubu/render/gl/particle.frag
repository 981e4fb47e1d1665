#if defined SURFACE || defined LINES
in vec4 color;
#else
flat in vec4 color;
#endif
flat in vec2 halfSize;
flat in vec4 ball;
flat in vec4 picture;
#ifdef POINTS
flat in vec4 pose;
#else
in vec3 local;
#endif

uniform mat4 viewProjection;

uniform float covering; // 1 to cover what is behind, 0 to add to it
uniform sampler2DArray frames;

out vec4 result;

void main() {
#if defined POINTS && defined ALONG_NONE && !defined TURNS
    vec2 local = gl_FragCoord.xy - pose.xy;
#elif defined POINTS
    vec2 local = (gl_FragCoord.xy - pose.xy) * mat2(pose.zw, -pose.w, pose.z);
#endif
    vec3 shade = color.rgb;
#if defined GLOW
    vec2 offset = local.xy / halfSize;
    float inside = max(1.0 - dot(offset, offset), 0.0);
    float coverage = inside * inside * inside;
#elif defined IMAGE
    float coverage = float(all(lessThanEqual(abs(local.xy), halfSize)));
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
    // The distance beyond an ellipse's edge, to first order. It is exact for a circle.
    vec2 offset = local.xy / halfSize;
    float away = length(offset) + 1e-9;
    float coverage = clamp(0.5 - (away - 1.0) * away / (length(offset / halfSize) + 1e-9 / halfSize.x), 0.0, 1.0);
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
#ifdef IMAGE
    result *= textureLod(frames, vec3(0.5 + local.xy * picture.xy, picture.z), picture.w);
#endif
}
