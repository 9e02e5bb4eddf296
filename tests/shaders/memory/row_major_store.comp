// run: 1065353216 1082130432 1073741824 1084227584 1077936128 1090519040 1065353216 1077936128 1073741824 1082130432 1065353216 1073741824 1077936128 1082130432
// Row_major on a block, inherited by a nested struct and overridden on a member.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// As floats the words are 1 4 2 5 3 8 | 1 3 2 4 | 1 2 3 4. All are written through "w".
struct Holder { mat2 m; };
layout(std430, row_major, binding=0) buffer W {
    mat2x3 tall;                        // three rows of two: words 0..5
    Holder inner;                       // words 6..9
    layout(column_major) Holder plain;  // words 10..13
} w;

void main() {
    w.tall[0] = vec3(i[1], i[2], i[3]);
    w.tall[i[1]] = vec3(i[4], i[5], i[6]);
    w.tall[i[1]][i[2]] = 8.0;
    w.inner = Holder(mat2(i[1], i[2], i[3], i[4]));
    w.plain = w.inner;
}
