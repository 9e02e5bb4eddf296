// WebGL's shaders and those of old OpenGL, as they are.
// flags: -R -fauto-map-locations -fauto-bind-uniforms

// --- a WebGL 2 pair draws its picture
// pixel 0 0: 0.0625 0.0625 0 1
// pixel 6 2: 0.8125 0.3125 0 1
// pixel 3 7: 0.4375 0.9375 1 1
#version 300 es
precision mediump float;
in highp vec2 uv;
out vec4 color;
void main() { color = vec4(uv, step(0.5, uv.y), 1); }
// stage: vert
#version 300 es
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
}

// --- WebGL 1 has no version line, and later names are free
// prelude: none
// pixel: 2 4 0 0.25
#extension GL_OES_standard_derivatives : enable
precision highp float;
uniform sampler2D sampler;
float round(float x) { return floor(x + 0.25); }
void main() {
    vec4 texture = texture2D(sampler, vec2(0.3, 0.55));
    float flat = round(0.6);
    gl_FragColor = vec4(texture.xy, flat, dFdx(gl_FragCoord.x) / 4.0);
}

// --- the old texture functions
// pixel: 1 2 1 0
#version 120
#extension GL_ARB_shader_texture_lod : require
uniform sampler2D flat_one; uniform sampler3D volume;
void main() {
    gl_FragData[0] = vec4(texture2DProj(flat_one, vec3(0.3, 0, 2)).x, texture3D(volume, vec3(0, 0, 0.3)).z,
                          texture2DLod(flat_one, vec2(0), 1.0).w, texture2DGradARB(flat_one, vec2(0), vec2(0), vec2(0)).w);
}

// --- a comparison is a grey
// pixel: 0 0 0 1
#version 110
uniform sampler2DShadow shadow_map;
void main() { gl_FragColor = shadow2D(shadow_map, vec3(0.5, 0.5, 0.9)); }

// --- before 1.30, min gives a float
// pixel: 0.5
#version 120
void main() { gl_FragColor = vec4(min(1, 2) / 2); }

// --- texture2D is a function beside the type
// pixel: 2 4
#version 330 compatibility
uniform sampler2D map;
void main() { gl_FragColor = texture2D(map, vec2(0.3, 0.55)); }

// --- a loop chooses among the samplers of structs
// pixel: 6 3
#version 450
struct Lamp { sampler2D map; };
struct Room { Lamp lamps[3]; };
uniform Room room;
out vec4 color;
float column(Lamp lamp, float x) { return texture(lamp.map, vec2(x, 0)).x; }
void main() {
    color = vec4(0);
    for (int k = 0; k < 3; ++k) {
        color.x += texture(room.lamps[k].map, vec2(k + 1.5, 0) / 8).x;
        color.y += column(room.lamps[k], (k + 0.5) / 8);
    }
}

// --- each turn takes its own sampler
// check 1: OpLoad * %lamps_0__map
// check 1: OpLoad * %lamps_1__map
// check 1: OpLoad * %lamps_2__map
#version 450
struct Lamp { sampler2D map; };
uniform Lamp lamps[3];
flat in int k;
out vec4 color;
void main() { color = texture(lamps[k].map, vec2(0)); }

// --- such an index is evaluated more than once
#version 450
struct Lamp { sampler2D map; };
uniform Lamp lamps[2];
void main() {
    int k = 0;
    texture(lamps[k++].map, vec2(0));  // error: neither it nor an earlier argument may have side effects
    lamps[k].map;                      // error: can only be an argument of a function
}

// --- such calls cannot nest without end
#version 450
struct Lamp { sampler2D map; };
uniform Lamp lamps[64];
flat in int k;
#define AT(where) texture(lamps[k].map, where).xy
void main() { AT(AT(AT(AT(vec2(0))))); }  // error: may repeat at most

// --- fixed-function state has to be declared
#version 120
void main() {
    gl_Color;               // error: declare 'varying vec4 Color;' in its place
    gl_ModelViewMatrix;     // error: declare 'uniform mat4 ModelViewMatrix;' in its place
    gl_LightSource[0].x;    // error: declare 'uniform LightSourceParameters LightSource[8];'
}
// stage: vert
#version 110
void main() {
    gl_Vertex;              // error: declare 'attribute vec4 Vertex;'
    gl_FrontColor;          // error: declare 'varying vec4 FrontColor;'
    ftransform();           // error: 'ftransform' is fixed-function state
}
