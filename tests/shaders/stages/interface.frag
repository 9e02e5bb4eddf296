// The interface, types and reachability.

// --- gl_SampleID and gl_ClipDistance bring their capabilities
// check: OpCapability SampleRateShading
// check: OpCapability ClipDistance
// check: BuiltIn SampleId
o.x = float(gl_SampleID); o.y = gl_ClipDistance[0];

// --- Vulkan's index built-ins
// check: BuiltIn VertexIndex
// check: BuiltIn InstanceIndex
// stage: vert
gl_Position = vec4(gl_VertexIndex, gl_InstanceIndex, 0, 1);

// --- writing the depth
// check: DepthReplacing
// depth: 0.75
gl_FragDepth = a.z / 4.0;

// --- invocations and points
// check: Invocations 2
// check: InputPoints
// check: OutputPoints
// stage: geom
layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;
@ EmitVertex();

// --- qualifiers of block members
// check: OpMemberDecorate %B 0 Flat
// check: OpMemberDecorate %B 1 NoPerspective
// check: OpMemberDecorate %B 2 Sample
layout(location = 5) in B { flat int k; noperspective float w; sample float s; } b;
@ o.x = b.w;

// --- invariant
// check: OpDecorate %steady Invariant
// stage: vert
layout(location = 0) invariant out vec4 steady;
@ steady = vec4(1.0);

// --- the entry point lists private globals and uniforms only from SPIR-V 1.4; the validator checks both
// pixel: 3
layout(binding = 1) uniform U { uvec4 k; };
uint g;
@ g = k.w; o.x = g;

// --- a row-major matrix has the stride of a row
// check: MatrixStride 16
// pixel: 1 5
layout(push_constant) uniform U { layout(row_major) mat4x2 m; };
@ o.xy = vec2(floatBitsToUint(m[1]));

// --- an array of samplers has no stride
// check-not: ArrayStride
// pixel: 0 0 0 10
layout(binding = 0) uniform sampler2D s[2];
@ o = texture(s[1], a.xy + 0.01);

// --- nested and returned arrays
// pixel: 1 4
float[2] pair(float x) { return float[](x, x * 2.0); }
@ float t[2][2]; t[0][0] = a.x; t[1] = pair(a.y); o.xy = vec2(t[0][0], t[i][i]);

// --- an endless loop has no end to fall from
// pixel: 1
float f() { for (;;) { return 1.0; } }
@ o.x = f();

// --- an if does not bring dead code back to life
// pixel: 7 7 7 7
o = vec4(7.0); return; if (a.x > 0.0) o = a;
