// Functions that speak to the pipeline.

// --- an interlock is ordered by pixel unless the shader says otherwise
// check: PixelInterlockOrderedEXT
// check: OpBeginInvocationInterlockEXT
// check: OpEndInvocationInterlockEXT
#extension GL_ARB_fragment_shader_interlock : require
@ beginInvocationInterlockARB(); o = a; endInvocationInterlockARB();

// --- an interlock is entered once, by all
#extension GL_ARB_fragment_shader_interlock : require
@ if (i > 0) beginInvocationInterlockARB();  // error: cannot be called within control flow
endInvocationInterlockARB();
endInvocationInterlockARB();  // error: can be called only once

// --- it is entered before it is left
#extension GL_ARB_fragment_shader_interlock : require
@ endInvocationInterlockARB();  // error: must follow 'beginInvocationInterlockARB'

// --- and it is left
#extension GL_ARB_fragment_shader_interlock : require
@ beginInvocationInterlockARB();  // warning: 'endInvocationInterlockARB' must follow this call

// --- each reading of a clock or of the helper state is a new one
// check 2: OpReadClockKHR %v2uint %uint_3
// check: OpReadClockKHR %v2uint %uint_1
// check 2: OpIsHelperInvocationEXT
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_demote_to_helper_invocation : require
@ o.xy = clock2x32ARB() - clock2x32ARB() + clockRealtime2x32EXT();
o.z = float(helperInvocationEXT());
demote;
o.w = float(helperInvocationEXT());

// --- printing takes any number of values
// check: OpString "%d %v4f"
// check: NonSemantic.DebugPrintf
#extension GL_EXT_debug_printf : require
@ debugPrintfEXT("%d %v4f", i, a);
debugPrintfEXT("many", i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, u);

// --- vertices go to a stream
// flags: -fshader-stage=geom
// check: OpEmitStreamVertex %int_1
// check: OpCapability GeometryStreams
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
@ EmitStreamVertex(1); EndStreamPrimitive(1);

// --- a stream is a constant that exists
// flags: -fshader-stage=geom
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
@ EmitStreamVertex(-1);                // error: a stream must be from 0 to 2147483647, not -1
EndStreamPrimitive(gl_PrimitiveIDIn);  // error: must be a constant expression

// --- launching meshes passes the payload and ends the shader
// flags: -fshader-stage=task --target-env=vulkan1.2
// check: OpEmitMeshTasksEXT %uint_1 %uint_2 %uint_3 %payload
// check-not: OpStore
#version 460
#extension GL_EXT_mesh_shader : require
layout(local_size_x = 1) in;
taskPayloadSharedEXT uint payload;
@ EmitMeshTasksEXT(1, 2, 3); payload = 1;

// --- a payload is found by its location, even if it is declared later
// flags: -fshader-stage=rgen --target-env=vulkan1.2
// check: OpTraceRayKHR * %second$
// check: OpExecuteCallableKHR %uint_0 %data$
#version 460
#extension GL_EXT_ray_tracing : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT float first;
layout(location = 1) callableDataEXT float data;
void trace() { traceRayEXT(scene, 0, 0xff, 0, 0, 0, vec3(0), 0.0, vec3(1), 9.0, 1); }
layout(location = 1) rayPayloadEXT float second;
@ trace(); executeCallableEXT(0, 1);

// --- and must exist
// flags: -fshader-stage=rgen --target-env=vulkan1.2
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadEXT float payload;
@ executeCallableEXT(0, 0);  // error: no 'callableDataEXT' variable has 'layout(location = 0)'
