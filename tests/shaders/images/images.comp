// Storage images. A texel starts as (x, y, layer, 0), or as x + 8 y + 64 layer if it has one channel.
uint shown = 0u;
void show(uvec4 texel) { for (int k = 0; k < 4; ++k) o[shown++] = texel[k]; }

// --- loads
layout(binding = 2, rgba32f) readonly uniform image1D line;
layout(binding = 3, rgba32i) readonly uniform iimage2D plane;
layout(binding = 4, rgba32ui) readonly uniform uimage3D volume;
layout(binding = 5, rgba32f) readonly uniform imageCube cube;
layout(binding = 6, r32ui) readonly uniform uimage2DArray planes;
layout(binding = 7, rgba32f) readonly uniform imageBuffer row;
layout(binding = 8, rgba32f) readonly uniform imageCubeArray cubes;
@
show(uvec4(imageLoad(line, 6)));                                 // run: 6 0 0 0
show(imageLoad(plane, ivec2(i[2], 5)));                          // run: 2 5 0 0
show(imageLoad(volume, ivec3(1, 2, 3)));                         // run: 1 2 3 0
show(uvec4(imageLoad(cube, ivec3(7, 6, 5))));                    // run: 7 6 5 0
show(imageLoad(planes, ivec3(1, 2, 3)));                         // run: 209 0 0 1
show(uvec4(imageLoad(row, 4)));                                  // run: 4 0 0 0
show(uvec4(imageSize(line), imageSize(plane), imageSize(row)));  // run: 8 8 8 8
show(uvec4(imageSize(planes), imageSize(cubes).z));              // run: 8 8 4 2
show(uvec4(imageSize(cube), imageSize(volume).yz));              // run: 8 8 8 8

// --- a load sees the store before it
layout(binding = 2, rgba32f) coherent uniform image2D plane;
layout(binding = 3, rgba32i) coherent uniform iimageBuffer row;
@
ivec2 at = ivec2(i[3], i[4]);
show(uvec4(imageLoad(plane, at)));                 // run: 3 4 0 0
imageStore(plane, at, vec4(9, 8, 7, 6));
imageStore(row, 2, ivec4(-1, -2, -3, -4));
memoryBarrierImage();
show(uvec4(imageLoad(plane, at)));                 // run: 9 8 7 6
show(uvec4(imageLoad(plane, at.yx)));              // run: 4 3 0 0
show(imageLoad(row, 2));                           // run: -1 -2 -3 -4

// --- samples are stored apart
layout(binding = 2, rgba32f) coherent uniform image2DMS image;
@
imageStore(image, ivec2(1, 2), 1, vec4(1, 2, 3, 4));
imageStore(image, ivec2(1, 2), 3, vec4(5, 6, 7, 8));
memoryBarrierImage();
show(uvec4(imageLoad(image, ivec2(1, 2), 1)));            // run: 1 2 3 4
show(uvec4(imageLoad(image, ivec2(1, 2), 3)));            // run: 5 6 7 8
show(uvec4(imageSize(image), imageSamples(image), 0));    // run: 8 8 4 0

// --- atomics return the old value, and know the texel's sign
layout(binding = 2, r32ui) uniform uimage2D unsignedImage;
layout(binding = 3, r32i) uniform iimage2D signedImage;
@
ivec2 at = ivec2(2, 1);
o[0] = imageAtomicAdd(unsignedImage, at, 5u);              // run: 10
o[1] = imageAtomicAnd(unsignedImage, at, 6u);              // run: 15
o[2] = imageAtomicOr(unsignedImage, at, 17u);              // run: 6
o[3] = imageAtomicXor(unsignedImage, at, 3u);              // run: 23
o[4] = imageAtomicMax(unsignedImage, at, 0xfffffff0u);     // run: 20
o[5] = imageAtomicMin(unsignedImage, at, 7u);              // run: 0xfffffff0
o[6] = imageAtomicCompSwap(unsignedImage, at, 8u, 1u);     // run: 7
o[7] = imageAtomicCompSwap(unsignedImage, at, 7u, 2u);     // run: 7
o[8] = imageAtomicExchange(unsignedImage, at, 0u);         // run: 2
o[9] = imageAtomicMin(signedImage, at, -4);                // run: 10
o[10] = imageAtomicMax(signedImage, at, 3);                // run: -4
o[11] = imageAtomicAdd(signedImage, at, 0);                // run: 3
