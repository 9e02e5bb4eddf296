// The corners of terrain patches, lifted onto the height field.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/terrain.inc"

layout(location = 0) in vec2 position;
layout(location = 0) out vec2 uv;

void main() {
    uv = position * 0.5 + 0.5;
    gl_Position = vec4(position, heightAt(uv), 1.0);
}
