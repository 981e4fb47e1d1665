// What surrounds a formula: one invocation for each row of a part of one page.
layout(local_size_x = 256) in;

layout(std430, binding = 0) readonly restrict buffer Arguments { int arguments[]; }; // each column's start, then the rest
layout(std430, binding = 1) restrict buffer Page { int cells[]; };
uniform ivec3 part; // first row, number of rows, and rows in earlier parts

#define ARGUMENT(i) arguments[COLUMNS + (i)]
#define CELL(i) cells[arguments[i] + row]
#define NUMBER (row - part.x + part.z)

void run(int row);

void main() {
    if (int(gl_GlobalInvocationID.x) < part.y) {
        run(part.x + int(gl_GlobalInvocationID.x));
    }
}
