// --- enable, require and warn all switch an extension on
// run: 3
#extension GL_EXT_control_flow_attributes : warn
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : enable
#extension GL_EXT_null_initializer:require
@ [[unroll]] for (uint32_t k = {}; k < 3u; ++k) o[0]++;

// --- an extension holds from its line on, with those that it implies
// run: 2
uint early = 1u;
#extension GL_EXT_shader_explicit_arithmetic_types : require
uint32_t late = 1u;
#extension all : disable
uint uint32_t = 0u;
@ o[0] = early + late + uint32_t;

// --- an unsupported extension is a warning unless it is required
#extension GL_EXT_none : enable  // warning 12: extension not supported: GL_EXT_none
#extension GL_EXT_none : warn  // warning: extension not supported: GL_EXT_none
#extension GL_EXT_none : disable  // warning: extension not supported: GL_EXT_none
@

// --- errors
#extension GL_EXT_none : require  // error 12: extension not supported: GL_EXT_none
#extension all : enable  // error: 'all' takes only 'warn' or 'disable'
#extension  // error: expected '#extension NAME : require'
#extension GL_EXT_multiview enable  // error: expected '#extension NAME : require'
#extension GL_EXT_multiview : on  // error: expected '#extension NAME : require'
#extension GL_EXT_multiview : enable;  // error: unexpected ';' at the end of #extension
@
