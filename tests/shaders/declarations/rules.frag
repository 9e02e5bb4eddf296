// --- qualifiers that do not go together, or not there
layout(location = 5) flat smooth in float p;  // error: repeats or contradicts
layout(location = 6, binding = 1) in float q;  // error: 'binding' is not allowed on an input
layout(locaton = 7) in float r;  // error: not a layout qualifier
layout(location) in float s;  // error: needs a value
layout(binding = 0, packed) uniform P { int packed_member; };  // error: SPIR-V has no 'packed' layout
layout(early_fragment_tests) out;  // error: belongs in 'layout(...) in;'
@ in float local;  // error: 'in' is not allowed on a local variable

// --- inputs and outputs
layout(location = 5) in int whole;  // error: must be 'flat'
layout(location = 6) flat in bool yes;  // error: cannot be or hold a 'bool'
layout(location = 1) out mat2 m;  // error: cannot be a matrix
layout(location = 7, component = 2) in vec3 late;  // error: cannot start at component 2
@

// --- every varying and resource needs its own slot
layout(location = 0) in float clash;  // error: location 0 is already in use
in float unplaced;  // error: or the option -fauto-map-locations
uniform sampler2D unbound;  // error: or the option -fauto-bind-uniforms
@

// --- automatic slots go around the stated ones
// flags: -fauto-map-locations -fauto-bind-uniforms
// check: OpDecorate %wide Location 7
// check: OpDecorate %second Binding 1
in mat2 wide;
layout(location = 6) in float stated;
uniform sampler2D second;
layout(binding = 0) uniform sampler2D first;
@

// --- uniforms
uniform float loose;  // error: inside a block
layout(binding = 0) uniform image2D unformatted;  // error: needs a format
layout(binding = 1, r32ui) uniform image2D floats;  // error: does not suit 'image2D'
layout(binding = 2) uniform subpassInput attachment;  // error: input_attachment_index
layout(binding = 3) uniform B { sampler2D inside; };  // error: a block cannot hold 'sampler2D'
sampler2D plain;  // error: only a uniform or a parameter
@

// --- offsets
layout(binding = 0) uniform A { layout(offset = 2) float odd; };  // error: must be a multiple of 4
layout(binding = 1) uniform B { vec4 whole; layout(offset = 8) float part; };  // error: 'part' overlaps 'whole'
layout(binding = 2, align = 3) uniform C { float c; };  // error: power of two
layout(push_constant) uniform D { int d; };
layout(push_constant) uniform E { int e; };  // error: already has a push constant block
@

// --- Vulkan takes offsets in any order
// check: OpMemberDecorate %B 1 Offset 0
layout(binding = 0) uniform B { layout(offset = 16) float late; layout(offset = 0) float early; };
@

// --- constants, structs and arrays
const int none;  // error: needs an initializer
const float varies = a.x;  // error: must be a constant expression
layout(constant_id = 1) const vec2 pair = vec2(1);  // error: 'constant_id' is for a 'const' scalar
layout(constant_id = 2) const int first = 1;
layout(constant_id = 2) const int second = 1;  // error: is taken by 'first'
struct Twice { int x; int x; };  // error: already a member 'x'
struct Outer { struct Inner { int x; } inner; };  // error: cannot be defined inside
float empty[0];  // error: greater than zero
float unknown[n];  // error: must be a constant integer
float huge[100000][100000];  // error: at most 268435456 scalars
void nothing;  // error: cannot be void
@

// --- a redeclared gl_FragDepth gives its mode
// check: DepthGreater
// check: DepthReplacing
layout(depth_greater) out float gl_FragDepth;
@ gl_FragDepth = a.x;

// --- a redeclaration keeps the type
in vec3 gl_FragCoord;  // error: which a redeclaration cannot change
@

// --- old versions have gl_FragColor
// check: OpDecorate %gl_FragColor Location 0
#version 330
@ gl_FragColor = vec4(1.0);

// --- new ones say what to do
gl_FragColor = vec4(1.0);  // error: declare an output

// --- ESSL has no default precision for floats here, and no implicit conversions
#version 310 es
layout(location = 0) out vec4 color;  // error: needs a precision
@ float f = 1;  // error: cannot convert 'int' to 'float'

// --- an operation has the precision of its most precise operand
// check 1: OpFMul
// check 3: RelaxedPrecision
#version 310 es
layout(location = 0) in mediump float low;
layout(location = 1) in highp float high;
layout(location = 0) out highp float result;
@ result = low * low + high;

// --- qualifiers that glslc lets pass on uniforms leave no trace
// check-not: NonWritable
// check-not: OpDecorate %placed Location
layout(binding = 0) readonly uniform B { restrict vec4 member; };
layout(binding = 1, location = 3) uniform sampler2D placed;
@

// --- a built-in output takes the qualifiers of any other
out noperspective float gl_FragDepth;  // error: 'noperspective' is not allowed on a built-in variable
@
