// run: 5 42 19 12
// flags: --preprocessor=builtin
// Pasted tokens are rescanned, in #if and as arguments of another macro.
// glslc refuses: the paste at the end of the #if macro (unexpected tokens following directive), and also GLUE(1, 2)
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

#define QUALITY_HIGH 3
#define QUALITY(tier) QUALITY_##tier
#define GLUE(a, b) a##b
#define JOIN(a, b) GLUE(a, b)
#define LANES 2
#define DECLARE(type, name) type name = type(i[19])
#define VECTOR_OF(stem, name) DECLARE(stem##3, name##Vec)

void main() {
#if QUALITY(HIGH) > 2
    o[0] = 5u;
#else
    o[0] = 6u;
#endif
    JOIN(uvec, LANES) both = uvec2(i[40], i[2]);
    o[1] = both.x + both.y;
    VECTOR_OF(uvec, tint);
    o[2] = tintVec.z;
    o[3] = GLUE(1, 2);
}
