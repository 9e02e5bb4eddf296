// Everyday mistakes. Each gets exactly one message, which leads to the fix.

// --- a missing semicolon
vec3 c = vec3(uv, 1.0)  // error: expected ';' after ')'
o = vec4(c, 1.0);

// --- a missing semicolon after a struct
struct Light {
    vec3 position;
}  // error: expected ';' after '}'
layout(binding = 0) uniform Scene { Light light; };
@ o = vec4(light.position, 1.0);

// --- a missing semicolon after a block
layout(binding = 0) uniform Scene { vec4 tint; }  // error: expected ';' after '}'
void main() { o = tint; }

// --- a missing closing brace
float sign_of(float x) {
    if (x > 0.0) {  // note: this '{' seems to lack its '}'
        return 1.0;
    return -1.0;
}
void main() {  // error: expected '}' before this function
    o = vec4(sign_of(a.x));
}

// --- a missing closing brace in the last function
void main() {
    for (int k = 0; k < n; k++) {  // note: this '{' seems to lack its '}'
        o += a;
}  // error: expected '}' at the end of the file
// --- a missing opening brace
void main() {
    if (a.x > 0.0)
        discard;
    }
    o = a;  // error: this statement is outside any function; is a '{' missing above it?
    o.x = 1.0;
}  // note: this '}' is left over

// --- a missing parenthesis
o = vec4(sin(a.x), 0.0, 0.0, 1.0;  // error: expected ')', but found ';'  // note 9: this '(' is still open

// --- commas in a 'for'
for (int k = 0, k < 3, k++) o += a * k;  // error: the head of a 'for' has three parts, with ';' between them

// --- a semicolon in a macro
#define GAIN 2.0;  // note: in the expansion of macro 'GAIN'
o = vec4(GAIN * a.x);  // error: this macro ends in a ';'

// --- a missing #version
// prelude: none
layout(location = 0) out vec4 color;  // error: the shader must begin with a #version, such as '#version 450'
void main() { color = vec4(1.0); }

// --- a missing main
// prelude: none
#version 450
void mainImage(out vec4 color, in vec2 at) { color = at.xyxy; }  // error: the shader has no 'void main()'
// --- a missing #extension
o = vec4(subgroupAdd(a.x));  // error: 'subgroupAdd' needs '#extension GL_KHR_shader_subgroup_arithmetic : require'

// --- a missing location
in vec3 normal;  // error: 'normal' needs 'layout(location = ...)'
@ o = vec4(normal, 1.0);

// --- a missing binding
uniform sampler2D albedo;  // error: 'albedo' needs 'layout(binding = ...)'
@ o = texture(albedo, uv);

// --- a missing 'flat'
layout(location = 5) in int material;  // error: a fragment input of type 'int' must be 'flat'
@ o = vec4(material);

// --- a missing include
#include "comon.glsl"  // error: cannot find the included file "comon.glsl"; name its folder with -I
o = shade();

// --- smart quotes
#include “common.glsl”  // error: in straight ASCII quotes

// --- a minus sign from a web page
o = vec4(1.0 − a.x);  // error: only ASCII characters may stand outside comments; did you mean '-'?

// --- HLSL: float3
float3 c = float3(uv, 1.0);  // error: 'float3' is not declared; did you mean 'vec3'?
o = vec4(c, 1.0);

// --- HLSL: float3x4
float3x4 bones;  // error: did you mean 'mat4x3'?

// --- HLSL: lerp
o = lerp(a, a.wzyx, 0.5);  // error: 'lerp' is not declared; did you mean 'mix'?

// --- HLSL: saturate
o = saturate(a);  // error: use 'clamp(x, 0.0, 1.0)'

// --- HLSL: mul
o = mul(mat4(1.0), a);  // error: GLSL multiplies matrices and vectors with '*'

// --- HLSL: static
static const float gain = 2.0;  // error: 'static' is a reserved word; GLSL has no need of it
@ o = a * gain;

// --- HLSL: half
half gain = 2.0;  // error: 'half' is a reserved word; did you mean 'float'?
o = a * gain;

// --- HLSL: a cast
int k = (int)a.x;  // error: GLSL has no casts; write 'int(...)'
o = vec4(k);

// --- HLSL: a method
layout(binding = 0) uniform sampler2D albedo;
@ o = albedo.Sample(linear, uv);  // error: sample a texture with 'texture(t, uv)'

// --- HLSL: a semantic
vec4 shade(vec2 at : TEXCOORD0) : SV_Target { return at.xyxy; }  // error: 'TEXCOORD0' is HLSL
@ o = shade(uv);

// --- HLSL: cbuffer
cbuffer Scene { vec4 tint; };  // error: GLSL has no word 'cbuffer'; did you mean 'uniform'?
@ o = tint;

// --- old GLSL: texture2D
layout(binding = 0) uniform sampler2D albedo;
@ o = texture2D(albedo, uv);  // error: use 'texture'

// --- old GLSL: gl_FragColor
gl_FragColor = a;  // error: declare an output, such as 'layout(location = 0) out vec4 color;'

// --- old GLSL: varying
varying vec3 normal;  // error: 'varying' was removed in version 420; write 'layout(location = ...) in'
@ o = vec4(normal, 1.0);

// --- old GLSL: attribute
// stage: vert
attribute vec4 position;  // error: 'attribute' was removed in version 420; write 'layout(location = ...) in'
@ gl_Position = position;

// --- OpenGL: gl_VertexID
// stage: vert
gl_Position = vec4(gl_VertexID);  // error: use 'gl_VertexIndex'

// --- OpenGL: a loose uniform
uniform float time;  // error: Vulkan needs the uniform 'time' inside a block
@ o = a * time;

// --- Shadertoy: iTime
o = a * sin(iTime);  // error: Shadertoy declares it for you, but here it belongs in a uniform block

// --- a misspelt variable
vec3 albedo = a.xyz;
o = vec4(albdeo, 1.0);  // error: 'albdeo' is not declared; did you mean 'albedo'?

// --- a misspelt function
o = normalise(a);  // error: did you mean 'normalize'?

// --- a misspelt type
vce3 c = a.xyz;  // error: did you mean 'vec3'?
o = vec4(c, 1.0);

// --- a misspelt built-in variable
o = gl_fragCoord;  // error: did you mean 'gl_FragCoord'?

// --- a misspelt member
struct Light { vec4 position; };
@ Light light = Light(a);
o = light.postion;  // error: 'Light' has no member 'postion'; did you mean 'position'?

// --- a misspelt qualifier
layout(binding = 0) unifrom sampler2D albedo;  // error: GLSL has no word 'unifrom'; did you mean 'uniform'?
@ o = texture(albedo, uv);

// --- a misspelt layout qualifier
layout(locaton = 5) in vec4 tint;  // error: 'locaton' is not a layout qualifier; did you mean 'location'?
@ o = tint;

// --- a misspelt extension
#extension GL_EXT_nonuniform_qualifer : require  // error: did you mean 'GL_EXT_nonuniform_qualifier'?

// --- a misspelt keyword
float same(float x) { retrun x; }  // error: did you mean 'return'?
@ o = vec4(same(a.x));

// --- elif
if (i == 0) { o = a; } elif (i == 1) { discard; } else { o = -a; }  // error: did you mean 'else if'?

// --- a keyword as a name
vec4 sample = a;  // error: 'sample' is a keyword; choose another name
sample.x = 0.0;
o = sample;

// --- a member without its instance
layout(binding = 0) uniform Scene { vec4 tint; } scene;
@ o = tint;  // error: did you mean 'scene.tint'?

// --- a variable after its scope
for (int k = 0; k < n; k++) o += a;  // note: the scope of this 'k' has ended
o /= k;  // error: 'k' is not declared here

// --- a function below its call
void main() { o = shade(); }  // error: a function or its prototype must stand above its calls
vec4 shade() { return a; }

// --- a wrong argument
float height(vec3 at, float scale) { return at.y * scale; }  // note: does not fit: argument 1 is 'vec2', not 'vec3'
@ o = vec4(height(uv, 2.0));  // error: no overload of 'height' takes (vec2, float)

// --- a scalar for a vector
o = pow(a, 2.2);  // error: no overload of 'pow'  // note: 'vec4 pow(vec4, vec4)' does not fit: argument 2 is 'float'

// --- a missing argument
o = clamp(a, 1.0);  // error: no overload of 'clamp'  // note: does not fit: it takes 3 arguments, not 2

// --- a float for an int
int k = a.x * 2.0;  // error: cannot convert 'float' to 'int'; write 'int(...)' to convert it

// --- '%' of floats
o.x = a.x % 2.0;  // error: use 'mod(x, y)'

// --- '^' for a power
o.x = a.x ^ 2;  // error: for a power, use 'pow(x, y)'

// --- a vec4 for a vec3
vec3 c = a * 2.0;  // error: cannot convert 'vec4' to 'vec3'; choose the components, as in '.xyz'

// --- a vec3 for a vec4
o = a.xyz;  // error: add what is missing, as in 'vec4(v, w)'

// --- '>' of vectors
if (uv > vec2(0.5)) discard;  // error: compare two vectors with 'greaterThan(x, y)'

// --- an int as a condition
if (i) discard;  // error: compare it, as in 'x != 0'

// --- '=' for '=='
int k = i;
if (k = 2) discard;  // error: did you mean '=='?

// --- a write to an input
uv *= 2.0;  // error: cannot write to 'uv': it is an input

// --- a misspelt directive
#defien GAIN 2.0  // error: unknown directive '#defien'; did you mean 'define'?
o = a * GAIN;
