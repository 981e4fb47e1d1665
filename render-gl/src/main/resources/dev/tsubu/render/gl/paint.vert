layout(location = 0) in vec3 place;
layout(location = 1) in vec2 inShape;
layout(location = 2) in vec4 shapeIn;
layout(location = 3) in vec4 colorIn;

uniform vec2 halfViewport;

out vec2 local;
flat out vec4 shape;
flat out vec4 color;

void main() {
    local = inShape;
    shape = shapeIn;
    color = colorIn;
    gl_Position = vec4(place.x / halfViewport.x - 1.0, 1.0 - place.y / halfViewport.y, place.z, 1.0);
}
