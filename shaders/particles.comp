// Moves particles through wind and attractors, bounces them off the ground, and respawns the dead.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/noise.inc"

layout(local_size_x = 64, local_size_x_id = 0) in;

struct Particle {
    vec3 position;
    float life;
    vec3 velocity;
    uint color;
};

layout(binding = 0, std430) restrict buffer Particles { Particle particles[]; };
layout(binding = 1, std140) uniform Emitter {
    vec4 attractors[4];  // position and mass
    vec4 ground;
    vec3 origin;
    float speed;
    float timeStep;
    float drag;
    float bounce;
    uint attractorCount;
    uint seed;
} emitter;

const vec3 GRAVITY = vec3(0.0, -9.81, 0.0);

Particle spawn(uint index) {
    uint state = hash(uvec2(index, emitter.seed));
    vec3 velocity = randomDirection(state) * emitter.speed;
    float life = 1.0 + 3.0 * nextRandom(state);
    return Particle(emitter.origin, life, velocity, packUnorm4x8(vec4(1.0, nextRandom(state), 0.2, 1.0)));
}

vec3 acceleration(Particle particle) {
    vec3 gust = vec3(valueNoise(particle.position), 0.5, valueNoise(particle.position.zxy)) * 2.0 - 1.0;
    vec3 sum = GRAVITY + (gust - particle.velocity) * emitter.drag;
    for (uint k = 0; k < emitter.attractorCount; ++k) {
        vec3 offset = emitter.attractors[k].xyz - particle.position;
        sum += offset * emitter.attractors[k].w * pow(dot(offset, offset) + 0.1, -1.5);
    }
    return sum;
}

void collide(inout vec3 position, inout vec3 velocity) {
    vec3 up = normalize(emitter.ground.xyz);
    float height = dot(up, position) + emitter.ground.w;
    if (height >= 0.0) return;
    position -= up * height;
    velocity = reflect(velocity, up) * emitter.bounce;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= particles.length()) return;

    Particle particle = particles[index];
    if ((particle.life -= emitter.timeStep) <= 0.0) {
        particle = spawn(index);
    } else {
        particle.velocity += acceleration(particle) * emitter.timeStep;
        particle.position += particle.velocity * emitter.timeStep;
        collide(particle.position, particle.velocity);
        particle.color = bitfieldInsert(particle.color, uint(saturate(particle.life) * 255.0), 24, 8);
    }
    particles[index] = particle;
}
