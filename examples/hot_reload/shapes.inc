// What the scene is made of. Change a number, and save.

struct Surface {
    float distance;
    vec3 color;
    float metal;
};

Surface nearer(Surface a, Surface b) { return a.distance < b.distance ? a : b; }

vec2 turned(vec2 p, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p; }

float ring(vec3 p, float radius, float thickness) { return length(vec2(length(p.xz) - radius, p.y)) - thickness; }

float rounded_box(vec3 p, float size, float radius) { return length(max(abs(p) - size + radius, 0.0)) - radius; }

// A ball, carved along a gyroid.
float lattice(vec3 p, float radius) {
    float sheet = abs(dot(sin(p * 6.0), cos(p.yzx * 6.0))) / 10.0 - 0.035;
    return length(max(vec2(abs(length(p) - radius) - 0.03, sheet), 0.0)) - 0.025;
}

Surface scene(vec3 p) {
    float tile = mod(floor(p.x * 0.8 + p.z * 0.8) + floor(p.x * 0.8 - p.z * 0.8), 2.0);
    Surface nearest = Surface(p.y, mix(vec3(0.05, 0.06, 0.09), vec3(0.16, 0.17, 0.21), tile), 0.12);

    vec3 middle = p - vec3(0.0, 1.25, 0.0);
    nearest = nearer(nearest, Surface(lattice(middle, 1.2), vec3(1.0, 0.62, 0.22), 0.65));
    nearest = nearer(nearest, Surface(length(middle) - 0.95, vec3(0.01, 0.25, 0.32), 0.0));

    vec3 left = p - vec3(-2.9, 0.78, 0.2);
    left.xz = turned(left.xz, 0.5);
    left.yz = turned(left.yz, -0.75);
    nearest = nearer(nearest, Surface(ring(left, 0.76, 0.26), vec3(0.75, 0.05, 0.06), 0.0));

    vec3 right = p - vec3(2.8, 0.55, -0.2);
    right.xz = turned(right.xz, 0.9);
    nearest = nearer(nearest, Surface(rounded_box(right, 0.55, 0.12), vec3(0.08, 0.25, 0.8), 0.0));
    return nearer(nearest, Surface(distance(p, vec3(1.6, 0.4, 1.7)) - 0.4, vec3(0.95), 1.0));
}
