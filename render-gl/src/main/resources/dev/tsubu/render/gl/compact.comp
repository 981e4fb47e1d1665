// Closes the gaps in one page, in order. It first counts what each work group keeps; given the running totals of those, it
// then copies the rows to another page.
layout(local_size_x = 256) in;

layout(std430, binding = 0) restrict buffer Counts { int counts[]; };
layout(std430, binding = 1) readonly restrict buffer Page { int cells[]; };
layout(std430, binding = 2) writeonly restrict buffer Spare { int spare[]; };
uniform int rows, pageRows, columns, marks, spared;

shared uint kept[8]; // a bit for each row

void main() {
    int row = int(gl_GlobalInvocationID.x);
    int lane = int(gl_LocalInvocationID.x);
    bool keeps = row < rows && (cells[marks + row] == 0 || cells[marks + row] == spared);
    if (lane < 8) {
        kept[lane] = 0u;
    }
    barrier();
    if (keeps) {
        atomicOr(kept[lane >> 5], 1u << (lane & 31));
    }
    barrier();
    int fromHere = bitCount(kept[lane >> 5] >> (lane & 31));
    for (int word = (lane >> 5) + 1; word < 8; word++) {
        fromHere += bitCount(kept[word]);
    }
#ifdef COUNTING
    if (lane == 0) {
        counts[gl_WorkGroupID.x] = fromHere;
    }
#else
    for (int column = 0; keeps && column < columns; column++) {
        spare[column * pageRows + counts[gl_WorkGroupID.x] - fromHere] = cells[column * pageRows + row];
    }
#endif
}
