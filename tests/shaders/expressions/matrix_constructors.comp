// run: 50050000 50050000 120340001 1245 1234 123 1234 2
// Matrix built from a scalar, a matrix or straddling vectors, and taken apart again.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// Results are the components in column order, one decimal digit each.
uint d2(vec2 v) { return uint(v.x) * 10u + uint(v.y); }
uint d3(vec3 v) { return d2(v.xy) * 10u + uint(v.z); }
uint m22(mat2 m) { return d2(m[0]) * 100u + d2(m[1]); }
uint m42(mat4x2 m) { return ((d2(m[0]) * 100u + d2(m[1])) * 100u + d2(m[2])) * 100u + d2(m[3]); }
uint m33(mat3 m) { return (d3(m[0]) * 1000u + d3(m[1])) * 1000u + d3(m[2]); }

void main() {
    o[0] = m42(mat4x2(5.0));
    o[1] = m42(mat4x2(i[5]));
    mat2 small = mat2(uvec4(i[1], i[2], i[3], i[4]));
    o[2] = m33(mat3(small));
    o[3] = m22(mat2(mat2x3(i[1], i[2], i[3], i[4], i[5], i[6])));
    o[4] = m22(mat2(true, vec2(i[2], i[3]), ivec3(i[4], 8, 9)));
    o[5] = d3(vec3(small));
    vec4 flat4 = vec4(small);
    o[6] = d2(flat4.xy) * 100u + d2(flat4.zw);
    o[7] = uint(mat3(float(i[2])));
}
