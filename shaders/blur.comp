// One direction of a Gaussian blur. A workgroup reads its row of texels once, into shared memory.
#version 450

#define GROUP_SIZE 64

layout(local_size_x = GROUP_SIZE) in;
layout(constant_id = 0) const int RADIUS = 4;

layout(binding = 0) uniform sampler2D source;
layout(binding = 1, rgba32f) uniform writeonly restrict image2D target;
layout(push_constant) uniform Settings {
    float sigma;
    bool vertical;
};

shared vec4 row[GROUP_SIZE + 2 * RADIUS];

ivec2 orient(ivec2 texel) { return vertical ? texel.yx : texel; }

void main() {
    ivec2 size = imageSize(target);
    ivec2 first = ivec2(gl_WorkGroupID.xy * gl_WorkGroupSize.xy) - ivec2(RADIUS, 0);
    for (int k = int(gl_LocalInvocationIndex); k < row.length(); k += GROUP_SIZE) {
        row[k] = texelFetch(source, clamp(orient(first + ivec2(k, 0)), ivec2(0), size - 1), 0);
    }
    barrier();

    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int k = -RADIUS; k <= RADIUS; ++k) {
        float weight = exp(-0.5 * k * k / (sigma * sigma));
        sum += row[gl_LocalInvocationIndex + RADIUS + k] * weight;
        total += weight;
    }
    ivec2 texel = orient(ivec2(gl_GlobalInvocationID.xy));
    if (all(lessThan(texel, size))) imageStore(target, texel, sum / total);
}
