// --- the number of streams is the device's
// check: OpDecorate %weight Stream 5
// check: OpEmitStreamVertex %int_5
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, stream = 5) out float weight;
@ weight = 0.25;
EmitStreamVertex(5);
EndStreamPrimitive(5);

// --- within one layout, the last primitive holds
// check: Triangles
// check-not: InputPoints
layout(points, triangles) in;
layout(points, max_vertices = 1) out;
@
