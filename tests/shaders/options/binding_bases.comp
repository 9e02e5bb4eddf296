// --- a base moves stated bindings too, and no texture base moves a combined sampler
// flags: -fauto-bind-uniforms -fubo-binding-base 10 -ftexture-binding-base 20
// check: OpDecorate %stated Binding 14
// check: OpDecorate %automatic Binding 10
// check: OpDecorate %separate Binding 23
// check: OpDecorate %combined Binding 2
layout(binding = 4) uniform S { uint s; } stated;
uniform A { uint a; } automatic;
layout(binding = 3) uniform texture2D separate;
uniform sampler2D combined;
@
