// Every form of sampling. A texel is (x, y, layer, level), and `uv` moves by one texel a pixel, which is level 0.
// The pixel at (2, 5) writes out its lookups.
#version 450
layout(location = 4) in vec2 uv;
layout(binding = 0) buffer Out { ivec4 o[]; };
layout(binding = 1) uniform sampler1D line;
layout(binding = 2) uniform sampler2D plane;
layout(binding = 3) uniform sampler3D volume;
layout(binding = 4) uniform samplerCube cube;
layout(binding = 5) uniform sampler1DArray lines;
layout(binding = 6) uniform sampler2DArray planes;
layout(binding = 7) uniform samplerCubeArray cubes;

int shown = 0;
void show(vec4 texel) {
    if (ivec2(gl_FragCoord.xy) == ivec2(2, 5)) o[shown] = ivec4(texel);
    shown++;
}

// On the +z face, which is face 4; there t runs against y.
#define FORWARD vec3(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 1.0)

// --- texture
show(texture(line, uv.x));              // run: 2 0 0 0
show(texture(plane, uv));               // run: 2 5 0 0
show(texture(volume, vec3(uv, 0.8)));   // run: 2 5 6 0
show(texture(cube, FORWARD));           // run: 2 5 4 0
show(texture(lines, vec2(uv.y, 3)));    // run: 5 0 3 0
show(texture(planes, vec3(uv, 2)));     // run: 2 5 2 0
show(texture(cubes, vec4(FORWARD, 1))); // run: 2 5 10 0
show(texture(plane, uv * 2.0 + 0.01));  // run: 2 1 0 1

// --- bias
show(texture(line, uv.x, 1.0));              // run: 1 0 0 1
show(texture(plane, uv, 2.0));               // run: 0 1 0 2
show(texture(volume, vec3(uv, 0.8), 1.0));   // run: 1 2 3 1
show(texture(cube, FORWARD, 1.0));           // run: 1 2 4 1
show(texture(planes, vec3(uv, 2), 1.0));     // run: 1 2 2 1
show(texture(cubes, vec4(FORWARD, 1), 2.0)); // run: 0 1 10 2

// --- level
show(textureLod(line, uv.y, 1.0));              // run: 2 0 0 1
show(textureLod(plane, uv, 3.0));               // run: 0 0 0 3
show(textureLod(volume, vec3(uv, 0.8), 2.0));   // run: 0 1 1 2
show(textureLod(cube, FORWARD, 1.0));           // run: 1 2 4 1
show(textureLod(lines, vec2(uv.y, 3), 2.0));    // run: 1 0 3 2
show(textureLod(cubes, vec4(FORWARD, 1), 1.0)); // run: 1 2 10 1

// --- gradients
show(textureGrad(line, uv.y, 0.25, 0.0));                                    // run: 2 0 0 1
show(textureGrad(plane, uv, vec2(0.5, 0), vec2(0, 0.125)));                  // run: 0 1 0 2
show(textureGrad(plane, uv, vec2(0.125, 0), vec2(0, 0.25)));                 // run: 1 2 0 1
show(textureGrad(volume, vec3(uv, 0.8), vec3(0, 0, 0.25), vec3(0)));         // run: 1 2 3 1
show(textureGrad(cube, FORWARD, vec3(0.5, 0, 0), vec3(0, 0.5, 0)));          // run: 1 2 4 1
show(textureGrad(planes, vec3(uv, 3), vec2(1, 0), vec2(0, 1)));              // run: 0 0 3 3

// --- offsets
show(textureOffset(line, uv.x, 3));                                          // run: 5 0 0 0
show(textureOffset(plane, uv, ivec2(1, -2)));                                // run: 3 3 0 0
show(textureOffset(plane, uv, ivec2(2, -1), 1.0));                           // run: 3 1 0 1
show(textureOffset(volume, vec3(uv, 0.8), ivec3(1, 2, -3)));                 // run: 3 7 3 0
show(textureOffset(planes, vec3(uv, 1), ivec2(-2, 1)));                      // run: 0 6 1 0
show(textureLodOffset(plane, uv, 1.0, ivec2(1, -2)));                        // run: 2 0 0 1
show(textureLodOffset(lines, vec2(uv.x, 2), 1.0, 2));                        // run: 3 0 2 1
show(textureGradOffset(plane, uv, vec2(0.25, 0), vec2(0), ivec2(-1, 1)));    // run: 0 3 0 1

// --- projection divides by the last component, and passes over those that are not needed
show(textureProj(line, vec2(uv.x, 1) * 4.0));                                          // run: 2 0 0 0
show(textureProj(line, vec4(uv.x, 9, 9, 1) * 4.0));                                    // run: 2 0 0 0
show(textureProj(plane, vec3(uv, 1) * 2.0));                                           // run: 2 5 0 0
show(textureProj(plane, vec4(uv, 9, 1) * 2.0, 1.0));                                   // run: 1 2 0 1
show(textureProj(volume, vec4(uv, 0.8, 1) * 2.0));                                     // run: 2 5 6 0
show(textureProjOffset(plane, vec4(uv, 9, 1) * 2.0, ivec2(1, 2)));                     // run: 3 7 0 0
show(textureProjOffset(plane, vec3(uv, 1) * 2.0, ivec2(1, 0), 1.0));                   // run: 2 2 0 1
show(textureProjLod(plane, vec4(uv, 9, 1) * 2.0, 2.0));                                // run: 0 1 0 2
show(textureProjLodOffset(plane, vec3(uv, 1) * 2.0, 1.0, ivec2(2, 1)));                // run: 3 3 0 1
show(textureProjGrad(plane, vec4(uv, 9, 1) * 2.0, vec2(0.5, 0), vec2(0)));             // run: 0 1 0 2
show(textureProjGradOffset(plane, vec3(uv, 1) * 2.0, vec2(0), vec2(0.25, 0), ivec2(1))); // run: 2 3 0 1

// --- fetches
layout(binding = 8) uniform samplerBuffer row;
@
show(texelFetch(line, 6, 0));                             // run: 6 0 0 0
show(texelFetch(plane, ivec2(3, 2), 1));                  // run: 3 2 0 1
show(texelFetch(volume, ivec3(1, 0, 1), 2));              // run: 1 0 1 2
show(texelFetch(lines, ivec2(2, 3), 1));                  // run: 2 0 3 1
show(texelFetch(planes, ivec3(7, 6, 2), 0));              // run: 7 6 2 0
show(texelFetch(row, 5));                                 // run: 5 0 0 0
show(texelFetchOffset(plane, ivec2(3, 2), 1, ivec2(-2, 1))); // run: 1 3 0 1
show(texelFetchOffset(volume, ivec3(1), 0, ivec3(1, 2, 3))); // run: 2 3 4 0

// --- gathers return the corners (0, 1), (1, 1), (1, 0) and (0, 0)
vec2 corner = uv + 0.5 / 8.0;
show(textureGather(plane, corner));                                      // run: 2 3 3 2
show(textureGather(plane, corner, 1));                                   // run: 6 6 5 5
show(textureGather(planes, vec3(corner, 3), 2));                         // run: 3 3 3 3
show(textureGather(cube, FORWARD + vec3(0.125, -0.125, 0), 1));          // run: 6 6 5 5
show(textureGatherOffset(plane, corner, ivec2(2, -3)));                  // run: 4 5 5 4
show(textureGatherOffset(plane, corner, ivec2(2, -3), 1));               // run: 3 3 2 2
show(textureGatherOffset(plane, corner, ivec2(gl_FragCoord.x, 0)));      // run: 4 5 5 4

// --- a gather with an offset for each texel
// needs: a newer lavapipe, as that of Mesa 22 returns zeros
vec2 corner = uv + 0.5 / 8.0;
const ivec2 spread[4] = {{0, 0}, {1, -1}, {2, -2}, {3, -3}};
show(textureGatherOffsets(plane, corner, spread));                       // run: 2 3 4 5
show(textureGatherOffsets(planes, vec3(corner, 1), spread, 1));          // run: 5 4 3 2

// --- queries
layout(binding = 8) uniform samplerBuffer row;
layout(binding = 9) uniform sampler2DMSArray multisampled;
@
show(vec4(textureSize(line, 1), textureSize(plane, 2), textureSize(row))); // run: 4 2 2 8
show(vec4(textureSize(volume, 1), textureQueryLevels(volume)));            // run: 4 4 4 4
show(vec4(textureSize(cube, 0), textureSize(lines, 2)));                   // run: 8 8 2 4
show(vec4(textureSize(planes, 3), 0));                                     // run: 1 1 4 0
show(vec4(textureSize(cubes, 1), 0));                                      // run: 4 4 2 0
show(vec4(textureSize(multisampled), textureSamples(multisampled)));       // run: 8 8 4 4
show(round(textureQueryLod(plane, uv * 4.0)).xyxy);                        // run: 2 2 2 2
show(round(textureQueryLod(planes, uv * 32.0)).xyxy);                      // run: 3 5 3 5

// --- integer textures
layout(binding = 8) uniform isampler2D signedPlane;
layout(binding = 9) uniform usampler2DArray unsignedPlanes;
@
show(texture(signedPlane, uv) - 3);                                  // run: -1 2 -3 -3
show(textureLod(unsignedPlanes, vec3(uv, 2), 1.0));                  // run: 1 2 2 1
show(textureGather(signedPlane, uv + 0.5 / 8.0, 1));                 // run: 6 6 5 5
show(texelFetch(unsignedPlanes, ivec3(1, 2, 3), 0) << 1);            // run: 2 4 6 0

// --- separate textures and samplers, arrays of them, and both as parameters
layout(binding = 8) uniform texture2D separate[3];
layout(binding = 9) uniform sampler nearest;
vec4 combine(texture2D image, sampler filtering) { return texture(sampler2D(image, filtering), uv); }
vec4 coarse(sampler2D image) { return textureLod(image, uv, 1.0); }
@
show(texture(sampler2D(separate[1], nearest), uv));                  // run: 2 5 0 10
show(combine(separate[2], nearest));                                 // run: 2 5 0 20
show(texelFetch(sampler2D(separate[0], nearest), ivec2(4, 3), 0));   // run: 4 3 0 0
show(coarse(plane));                                                 // run: 1 2 0 1
