// flags: -R --sdub Loose 0 2

// --- loose uniforms lie in one std140 block, in order
// run: 0 4 6 7 8 12 17
// check: OpName %Loose "Loose"
// check: OpMemberName %Loose 1 "b"
uniform uint a;
uniform uvec3 b;
uniform uint c, d[2];
void first() { o[0] = a; }
uniform uvec2 late;
@ first(); o[1] = b.x; o[2] = b.z; o[3] = c; o[4] = d[0]; o[5] = d[i[1]]; o[6] = late.y;

// --- structs, matrices and bools
// run: 1 5 12 13 0x14 0 1
struct Light { bool off; bool on; uvec2 size[2]; };
uniform Light lights[1];
uniform mat3 m;
@ Light copy = lights[i[0]];
o[0] = lights[0].on ? 1u : 0u; o[1] = copy.size[0].y;
o[2] = floatBitsToUint(m[0][0]); o[3] = floatBitsToUint(m[0].y); o[4] = floatBitsToUint(m[i[2]].x);
o[5] = uint(copy.off); o[6] = uint(copy.on);

// --- an initializer and a location are ignored
// run: 0 1
// check-not: Location
layout(location = 7) uniform uint a = 5u;  // warning: the initializer of 'a' is ignored
layout(location = 7) uniform uint b;
@ o[0] = a; o[1] = b;

// --- an array is as long as its use
// run: 8 12
uniform uint sized_by_use[];
uniform uint after;
@ o[0] = sized_by_use[2]; o[1] = after;

// --- a loose uniform is read-only
uniform uint a;
@ a = 1u;  // error: it is a uniform

// --- shared and packed are ignored
// run: 4 1
layout(shared, binding = 3) uniform U { uint u[2]; };
layout(packed, binding = 4) buffer B { uint b[2]; };
@ o[0] = u[1]; o[1] = b[1];

// --- counters lie in a buffer for each binding, at their offsets
// run: 2 3 2 4 0 14 7
// check: OpName %gl_AtomicCounterBlock_3
// check: OpName %gl_AtomicCounterBlock_4
// check-not: AtomicStorage
layout(binding = 3, offset = 8) uniform atomic_uint first;
layout(binding = 3) uniform atomic_uint next[2];
layout(binding = 4) uniform atomic_uint other;
@ o[0] = atomicCounterIncrement(first); o[1] = atomicCounter(first);
o[2] = atomicCounterDecrement(next[0]); o[3] = atomicCounterAdd(next[i[1]], 10u);
o[4] = atomicCounterCompSwap(other, 0u, 7u);
memoryBarrierAtomicCounter();
o[5] = atomicCounterSubtract(next[1], 1u); o[6] = atomicCounter(other);

// --- counters cannot overlap, or be parameters
layout(binding = 3) uniform atomic_uint a;
layout(binding = 3, offset = 0) uniform atomic_uint b;  // error: that no other counter has
void count(atomic_uint counter) {}  // error: cannot be a parameter
@

// --- the opaque members of a struct become uniforms, and an int keeps the place of each
// run: 0 2 1.0 3.0
// check: OpDecorate %material_flat_ Binding 3
// check: OpDecorate %material_volume Binding 4
// check: OpMemberName %Material 1 "/*flat_*/"
struct Material { uint first; sampler2D flat_; uint second; sampler3D volume; };
layout(binding = 3) uniform Material material;
@ o[0] = material.first; o[1] = material.second;
o[2] = floatBitsToUint(texelFetch(material.flat_, ivec2(1, 2), 0).x);
o[3] = floatBitsToUint(texelFetch(material.volume, ivec3(1, 2, 3), 0).z);

// --- such structs are nested, indexed and passed
// run: 12 13 5.0 2 12
// check: OpFunctionCall * %scene_layers_1__maps_0_ %scene_layers_1__maps_1_$
// check: OpLoad * %layer_maps_1_$
struct Layer { uint weight; sampler2D maps[2]; };
struct Scene { Layer layers[2]; };
layout(binding = 3) uniform Scene scene;
uint weigh(Layer layer, out float texel);
uint weigh(Layer layer, out float texel) {
    texel = texelFetch(layer.maps[1], ivec2(5, 0), 0).x;
    return ++layer.weight;
}
void unnamed(Layer, Layer) {}
uint last_weight(Scene whole) { return whole.layers[i[1]].weight; }
@ float texel;
o[0] = scene.layers[i[1]].weight; o[1] = weigh(scene.layers[1], texel); o[2] = floatBitsToUint(texel);
o[3] = scene.layers[0].maps.length(); o[4] = last_weight(scene);

// --- a struct with samplers is no value
struct Layer { sampler2D maps[2]; };
layout(binding = 3) uniform Layer layers[2];
void take(Layer layer) {}
void take_maps(sampler2D maps[2]) {}
@ textureSize(layers[i[0]].maps[0], 0);
take(layers[i[0]]);
take_maps(layers[0].maps);  // error: this array can only be indexed
Layer local = layers[0];  // error: can be only a uniform or a parameter
