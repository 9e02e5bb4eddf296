// GLSL that a driver reads is held to the rules of its version.
// flags: --target-env=plain
// prelude: none

// --- the fixed-function pipeline
varying vec4 unused;
void main() { gl_Position = vec4(gl_DepthRange.near); }
// stage: vert
#version 120
void main() {
    gl_LightSourceParameters light = gl_LightSource[1];
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = light.diffuse * noise1(gl_Normal);
    gl_Position = ftransform();
}

// --- the core profile lacks it
#version 150
void main() { gl_Position = gl_Vertex; }  // error: declare 'in vec4 Vertex;'

// --- ESSL 1.00
attribute int count;         // error: cannot be of anything but floats
attribute vec2 pair[2];      // error: cannot be an array in this version
in vec4 position;            // error: 'in' needs '#version 300 es'
float table[2] = float[2](1.0, 2.0);  // error: 'an array with an initializer' needs  // error: 'an array type' needs
float double;                // error: 'double' is reserved
void main() {
    float x = 1.0f;          // error: a suffix on a float needs '#version 300 es'
    float y = 1;             // error: cannot convert 'int' to 'float'
    int z = 5 % 2;           // error: '%' needs
    switch (z) { default: break; }  // error: 'switch' needs
    float a[2], b[2];
    a = b;                   // error: 'a whole array as an operand' needs
    x = trunc(x);            // error: 'trunc' needs
}

// --- ESSL 3.00
#version 300 es
attribute vec4 old;                    // error: 'attribute' was removed in version 300
layout(location = 0) out vec4 color;   // error: 'location' needs '#version 310 es'
out flat int backwards;                // error: 'flat in this place' needs
uniform sampler2D maps[2];
in int k;
void main() {
    texture2D(maps[0], vec2(0));       // error: use 'texture'
    texture(maps[k], vec2(0));         // error: an index that chooses a resource at run time
}

// --- GLSL 1.10
#version 110
uniform float scale = 1.0;    // error: 'uniform with an initializer' needs '#version 120'
void main() { mat2(mat3(1.0)); }  // error: 'a matrix from a matrix' needs

// --- GLSL 3.30
#version 330
layout(binding = 0) uniform sampler2D map;   // error: 'binding' needs '#version 420'
layout(shared) uniform Shared { float a; };
varying Block { vec4 b; };                   // error: a block must be 'in' or 'out'
void main() { gl_ClipDistance[8] = 0.0; }    // error: must be less than 'gl_MaxClipDistances'

// --- GLSL 4.50
#version 450
layout(constant_id = 0) const int n = 1;                     // error: 'constant_id' needs a Vulkan target
layout(packed) uniform U { layout(offset = 16) float a; };   // error: need the layout 'std140' or 'std430'
layout(xfb_stride = 1024) out;                               // error: 'xfb_stride' may be at most
void main() {}

// --- not every number is a version
#version 200  // error: there is no version 200

// --- only SPIR-V takes offsets in any order
#version 450
layout(std140) uniform U {
    layout(offset = 16) float late;
    layout(offset = 0) float early;  // error: the offset of 'early' lies before the end of the member above it
};
void main() {}
