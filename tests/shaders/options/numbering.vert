// What tests/numbering_test.cpp cannot ask of the peers, since they number nothing there, or make an overlap.

// --- unused resources come after the used ones
// flags: -fauto-bind-uniforms
// check: OpDecorate %used Binding 0
// check: OpDecorate %idle Binding 1
// check: OpDecorate %dead Binding 2
#version 450
uniform sampler2D idle, dead, used;
@ gl_Position = texture(used, vec2(0)); if (false) gl_Position = texture(dead, vec2(0));

// --- an automatic location moves on from a stated one, and an unused input goes last
// flags: -fauto-map-locations
// check: OpDecorate %used Location 2
// check: OpDecorate %idle Location 3
// check: OpDecorate %first Location 1
// check: OpDecorate %second Location 2
#version 450
layout(location = 0) in vec4 stated_in[2];
in vec4 idle, used;
layout(location = 0) out vec4 stated_out;
out vec4 first, second;
@ second = used;

// --- an automatic location may take the components that a stated one leaves
// flags: -fauto-map-locations
// check: OpDecorate %xyz Location 0
// check: OpDecorate %next Location 1
#version 450
layout(location = 0, component = 3) out float w;
out vec3 xyz;
out vec4 next;
@

// --- OpenGL counts a block whose members have locations
// flags: -fauto-map-locations --target-env=opengl
// check: OpDecorate %after Location 2
#version 450
out Block { layout(location = 7) mat2 m; };
out vec4 after;
@

// --- on OpenGL what is unused takes no number from what is used
// flags: -fauto-map-locations --target-env=opengl
// check: OpDecorate %a Location 0
// check: OpDecorate %b Location 2
// check: OpDecorate %idle Location 3
// check: OpDecorate %position Location 0
#version 450
layout(location = 0) uniform vec4 stated_idle;
layout(location = 1) uniform vec4 stated;
uniform vec4 a, idle, b;
layout(location = 0) in vec4 idle_in;
in vec4 position;
@ gl_Position = a + b + stated + position;

// --- on OpenGL data needs a location, samplers need none, and no two uniforms state the same
// flags: --target-env=opengl
#version 450
struct Maps { sampler2D a, b; };
struct Material { Maps maps; vec4 tint; };
uniform Maps maps;
uniform Material material;  // error: 'material' needs 'layout(location = ...)'
layout(location = 3) uniform sampler2D pair[2];
layout(location = 4) uniform float clash;  // error: location 4 is already in use
@

// --- an acceleration structure without a binding has binding 0
// flags: --target-env=vulkan1.2
// check: OpDecorate %scene Binding 0
#version 460
#extension GL_EXT_ray_query : require
uniform accelerationStructureEXT scene;
@ rayQueryEXT query; rayQueryInitializeEXT(query, scene, 0, 0xff, vec3(0), 0.0, vec3(0, 0, 1), 1.0);
