// --- the oldest for Vulkan, whose #line numbers its own line
#version 140
#line 10
#if __LINE__ != 11 || __VERSION__ != 140 || defined(GL_core_profile) || !GL_VERTEX_SHADER
#error
#endif
void main() {}

// --- OpenGL
// flags: --target-env=opengl
// prelude: none
/* a comment may come first */ # version 330 core
#if GL_SPIRV != 100 || defined(VULKAN) || !GL_core_profile
#error
#endif
void main() {}

// --- ESSL's macros
#version 320 es
#if !GL_ES || !GL_FRAGMENT_PRECISION_HIGH || !GL_OES_gpu_shader5 || defined(GL_core_profile) || defined(GL_ARB_gpu_shader5)
#error
#endif
#if defined(COUNT) && COUNT
#endif
void main() {}

// --- ESSL's rules
#version 310 es
#if COUNT  // error: 'COUNT' is not defined
#endif
#undef __LINE__  // error: cannot #undef '__LINE__'
#define __VERSION__ 310  // error: cannot #define '__VERSION__'
void main() {}

// --- -std supplies a version
// flags: -std=310es
// prelude: none
#if !GL_ES || __VERSION__ != 310
#error
#endif
void main() {}

// --- -std overrides a version
// flags: -std=450
#version 120  // warning: '#version 120' is overridden: the options ask for 450
#if __VERSION__ != 450
#error
#endif
void main() {}

// --- no version
// prelude: none
void main() {}  // error: the shader must begin with a #version

// --- a late version
#define A
#version 450  // error: #version must come first
void main() {}

// --- a second version
#version 450
#version 450  // error: and only once
void main() {}

// --- too old for Vulkan
#version 130  // error: version 130 is not supported; SPIR-V for Vulkan takes 140, 150, 330

// --- too old for OpenGL
// flags: --target-env=opengl
#version 150  // error: version 150 is not supported; SPIR-V for OpenGL takes 330

// --- too old for ESSL
#version 300 es  // error: version 300 es is not supported

// --- no such version
#version 451  // error: there is no version 451

// --- no such ESSL
#version 450 es  // error: there is no version 450 es

// --- ESSL without its profile
#version 310  // error: '#version 310 es'

// --- no number
#version 4.5  // error: expected a version

// --- no such profile
#version 450 desktop  // error: unknown profile 'desktop'

// --- the compatibility profile
#version 450 compatibility  // error: SPIR-V has no compatibility profile

// --- a profile before there were any
#version 140 core  // error: versions before 150 take no profile

// --- more than a profile
#version 450 core es  // error: unexpected 'es' at the end of #version
void main() {}

// --- a pragma for the compiler
// check: Invariant
#version 450
#pragma STDGL invariant(all)
layout(location = 0) out vec4 color;
void main() { color = vec4(1.0); }
