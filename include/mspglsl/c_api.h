/* The C API: the C++ API of mspglsl/compiler.h, which documents what the names mean, behind opaque handles.
 *
 * Strings are copied where they come in. Those that come out last as long as their result. A function that returns
 * a handle returns NULL when memory runs out; one that returns a bool then returns false, as it does for a value
 * that this release does not know. Destroying NULL does nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "mspglsl/export.h"
#include "mspglsl/version.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): these are C's conventions */
typedef struct mspglsl_compiler mspglsl_compiler;
typedef struct mspglsl_options mspglsl_options;
typedef struct mspglsl_result mspglsl_result;
typedef struct mspglsl_diagnostic mspglsl_diagnostic;
typedef struct mspglsl_included_file mspglsl_included_file;
typedef struct mspglsl_value mspglsl_value;

enum {
    MSPGLSL_STAGE_UNSTATED = -1,
    MSPGLSL_STAGE_VERTEX,
    MSPGLSL_STAGE_TESS_CONTROL,
    MSPGLSL_STAGE_TESS_EVALUATION,
    MSPGLSL_STAGE_GEOMETRY,
    MSPGLSL_STAGE_TASK,
    MSPGLSL_STAGE_MESH,
    MSPGLSL_STAGE_FRAGMENT,
    MSPGLSL_STAGE_COMPUTE,
    MSPGLSL_STAGE_RAY_GENERATION,
    MSPGLSL_STAGE_INTERSECTION,
    MSPGLSL_STAGE_ANY_HIT,
    MSPGLSL_STAGE_CLOSEST_HIT,
    MSPGLSL_STAGE_MISS,
    MSPGLSL_STAGE_CALLABLE
};

/* The options that mspglsl_options_set takes, and their values. */
enum {
    MSPGLSL_OPTION_ENVIRONMENT,        /* MSPGLSL_ENVIRONMENT_... */
    MSPGLSL_OPTION_SPIRV_VERSION,      /* as in a module's header: 0x10300 is 1.3 */
    MSPGLSL_OPTION_PREPROCESSOR,       /* MSPGLSL_PREPROCESSOR_... */
    MSPGLSL_OPTION_DEBUG_INFO,         /* MSPGLSL_DEBUG_INFO_... */
    MSPGLSL_OPTION_WARNINGS,           /* MSPGLSL_WARNINGS_... */
    MSPGLSL_OPTION_AUTO_MAP_LOCATIONS, /* 0 or 1, like those below */
    MSPGLSL_OPTION_AUTO_BIND_UNIFORMS,
    MSPGLSL_OPTION_INVERT_Y,
    MSPGLSL_OPTION_NAN_CLAMP,
    MSPGLSL_OPTION_WARN_UNINITIALIZED,
    MSPGLSL_OPTION_WARN_RETURN_TYPE,
    MSPGLSL_OPTION_WARN_UNUSED_VARIABLE,
    MSPGLSL_OPTION_WARN_UNREACHABLE_CODE,
    MSPGLSL_OPTION_REFLECT,
    MSPGLSL_OPTION_HLSL_OFFSETS,
    MSPGLSL_OPTION_COMBINE_SAMPLERS,
    MSPGLSL_OPTION_MODULE_PER_STAGE,
    MSPGLSL_OPTION_RELAXED_RULES,
    MSPGLSL_OPTION_DEFAULT_SET,          /* a descriptor set */
    MSPGLSL_OPTION_DISCARD_IS_TERMINATE, /* 0 or 1 */
    MSPGLSL_OPTION_OPTIMIZATION,         /* MSPGLSL_OPTIMIZATION_... */
    MSPGLSL_OPTION_PRESERVE_BINDINGS,    /* 0 or 1 */
    MSPGLSL_OPTION_INCLUDE_SEARCH,       /* MSPGLSL_INCLUDE_SEARCH_... */
    MSPGLSL_OPTION_LINKAGE,              /* MSPGLSL_LINKAGE_... */
    MSPGLSL_OPTION_UNIFORM_BASE,         /* a location */
    MSPGLSL_OPTION_BINDINGS_PER_KIND,    /* 0 or 1, like those below */
    MSPGLSL_OPTION_MATCH_STAGES,
    MSPGLSL_OPTION_DROP_UNREAD_OUTPUTS
};
enum {
    MSPGLSL_ENVIRONMENT_VULKAN_1_0,
    MSPGLSL_ENVIRONMENT_VULKAN_1_1,
    MSPGLSL_ENVIRONMENT_VULKAN_1_2,
    MSPGLSL_ENVIRONMENT_VULKAN_1_3,
    MSPGLSL_ENVIRONMENT_VULKAN_1_4,
    MSPGLSL_ENVIRONMENT_OPENGL_4_5,
    MSPGLSL_ENVIRONMENT_PLAIN_GLSL
};
enum { MSPGLSL_PREPROCESSOR_BUILTIN, MSPGLSL_PREPROCESSOR_GLSLANG };
enum {
    MSPGLSL_DEBUG_INFO_NONE,
    MSPGLSL_DEBUG_INFO_NAMES,
    MSPGLSL_DEBUG_INFO_SOURCE,
    MSPGLSL_DEBUG_INFO_SYMBOLS,
    MSPGLSL_DEBUG_INFO_SYMBOLS_AND_SOURCE
};
enum { MSPGLSL_WARNINGS_REPORT, MSPGLSL_WARNINGS_IGNORE, MSPGLSL_WARNINGS_AS_ERRORS };
enum {
    MSPGLSL_OPTIMIZATION_NONE,
    MSPGLSL_OPTIMIZATION_SPEED,
    MSPGLSL_OPTIMIZATION_SIZE,
    MSPGLSL_OPTIMIZATION_KEEP_LOCALS
};
enum { MSPGLSL_INCLUDE_SEARCH_GLSLC, MSPGLSL_INCLUDE_SEARCH_GLSLANG };
enum { MSPGLSL_LINKAGE_PROGRAM, MSPGLSL_LINKAGE_KEEP_UNCALLED, MSPGLSL_LINKAGE_LIBRARY };

enum {
    MSPGLSL_RESOURCE_SAMPLER,
    MSPGLSL_RESOURCE_TEXTURE,
    MSPGLSL_RESOURCE_IMAGE,
    MSPGLSL_RESOURCE_UNIFORM_BUFFER,
    MSPGLSL_RESOURCE_STORAGE_BUFFER,
    MSPGLSL_RESOURCE_COMBINED_SAMPLER,
    MSPGLSL_RESOURCE_ACCELERATION_STRUCTURE
};
enum { MSPGLSL_BACKING_UNIFORM_BUFFER, MSPGLSL_BACKING_STORAGE_BUFFER, MSPGLSL_BACKING_PUSH_CONSTANT };
enum { MSPGLSL_VALUE_NUMBER, MSPGLSL_VALUE_BOOLEAN, MSPGLSL_VALUE_STRING, MSPGLSL_VALUE_LIST, MSPGLSL_VALUE_OBJECT };

enum { MSPGLSL_SEVERITY_ERROR, MSPGLSL_SEVERITY_WARNING, MSPGLSL_SEVERITY_NOTE };

/* Answers an #include by calling mspglsl_included_file_set on `answer`, or leaves it alone if there is no such file. */
typedef void (*mspglsl_includer)(void* user_data, const char* name, const char* including_file, bool angled,
                                 mspglsl_included_file* answer);
/* NOLINTEND(readability-identifier-naming) */

MSPGLSL_API bool mspglsl_included_file_set(mspglsl_included_file* answer, const char* name, const char* text,
                                           size_t size);

MSPGLSL_API mspglsl_options* mspglsl_options_create(void);
MSPGLSL_API void mspglsl_options_destroy(mspglsl_options* options);
MSPGLSL_API bool mspglsl_options_set(mspglsl_options* options, int32_t option, int32_t value);
MSPGLSL_API bool mspglsl_options_set_glsl_version(mspglsl_options* options, const char* version);
MSPGLSL_API bool mspglsl_options_set_default_glsl_version(mspglsl_options* options, const char* version);
MSPGLSL_API bool mspglsl_options_set_entry_point(mspglsl_options* options, const char* name);
/* A NULL value undefines the macro. */
MSPGLSL_API bool mspglsl_options_add_macro(mspglsl_options* options, const char* name, const char* value);
/* MSPGLSL_STAGE_UNSTATED stands for every stage. */
MSPGLSL_API bool mspglsl_options_add_binding_base(mspglsl_options* options, int32_t resource, uint32_t first_binding,
                                                  int32_t stage);
/* The same, with the other members of BindingBase. A negative set stands for every set. */
MSPGLSL_API bool mspglsl_options_add_binding_base_in_set(mspglsl_options* options, int32_t resource,
                                                         uint32_t first_binding, int32_t stage, int32_t set,
                                                         bool shifts_stated);
MSPGLSL_API bool mspglsl_options_add_stage_set(mspglsl_options* options, int32_t stage, uint32_t set);
MSPGLSL_API bool mspglsl_options_add_uniform_location(mspglsl_options* options, const char* name, uint32_t location);
MSPGLSL_API bool mspglsl_options_set_preamble(mspglsl_options* options, const char* text);
MSPGLSL_API bool mspglsl_options_add_limit(mspglsl_options* options, const char* name, int32_t value);
/* These three turn the relaxed rules on. A negative set or binding is left unstated. */
MSPGLSL_API bool mspglsl_options_set_uniform_block(mspglsl_options* options, const char* name, int32_t set,
                                                   int32_t binding);
MSPGLSL_API bool mspglsl_options_set_counter_block(mspglsl_options* options, const char* name, int32_t set);
MSPGLSL_API bool mspglsl_options_add_block_backing(mspglsl_options* options, const char* block, int32_t backing);
MSPGLSL_API bool mspglsl_options_set_includer(mspglsl_options* options, mspglsl_includer includer, void* user_data);
MSPGLSL_API bool mspglsl_options_set_file_system_includer(mspglsl_options* options, const char* const* directories,
                                                          size_t count);

/* Gives the options a new cache of at most so many bytes, or none for 0. The compiles that use these options share it.
 */
MSPGLSL_API bool mspglsl_options_set_include_cache(mspglsl_options* options, size_t most_bytes);

MSPGLSL_API mspglsl_compiler* mspglsl_compiler_create(void);
MSPGLSL_API void mspglsl_compiler_destroy(mspglsl_compiler* compiler);
/* NULL options are the defaults. Threads may share options that none of them changes. */
MSPGLSL_API mspglsl_result* mspglsl_compile(mspglsl_compiler* compiler, const char* name, const char* text, size_t size,
                                            int32_t stage, const mspglsl_options* options);
/* Each of the four arrays has `count` elements. NULL `stages` leaves them all unstated. */
MSPGLSL_API mspglsl_result* mspglsl_compile_program(mspglsl_compiler* compiler, size_t count, const char* const* names,
                                                    const char* const* texts, const size_t* sizes,
                                                    const int32_t* stages, const mspglsl_options* options);
MSPGLSL_API mspglsl_result* mspglsl_check(mspglsl_compiler* compiler, size_t count, const char* const* names,
                                          const char* const* texts, const size_t* sizes, const int32_t* stages,
                                          const mspglsl_options* options);
MSPGLSL_API mspglsl_result* mspglsl_preprocess(mspglsl_compiler* compiler, const char* name, const char* text,
                                               size_t size, int32_t stage, const mspglsl_options* options);

MSPGLSL_API void mspglsl_result_destroy(mspglsl_result* result);
MSPGLSL_API bool mspglsl_result_success(const mspglsl_result* result);
MSPGLSL_API const uint32_t* mspglsl_result_spirv(const mspglsl_result* result);
MSPGLSL_API size_t mspglsl_result_word_count(const mspglsl_result* result);
MSPGLSL_API const char* mspglsl_result_preprocessed(const mspglsl_result* result);
/* With MSPGLSL_OPTION_MODULE_PER_STAGE: the modules in pipeline order, and then NULL. */
MSPGLSL_API const uint32_t* mspglsl_result_stage_module(const mspglsl_result* result, size_t index, size_t* word_count);
/* With MSPGLSL_OPTION_REFLECT, after a successful compile: the object that `mspglslc --reflect` writes. Else NULL. */
MSPGLSL_API const mspglsl_value* mspglsl_result_reflection(const mspglsl_result* result);
/* These two, and mspglsl_diagnostic_note, return NULL past the last item. */
MSPGLSL_API const char* mspglsl_result_included_file(const mspglsl_result* result, size_t index);
MSPGLSL_API const mspglsl_diagnostic* mspglsl_result_diagnostic(const mspglsl_result* result, size_t index);

MSPGLSL_API int32_t mspglsl_diagnostic_severity(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API const char* mspglsl_diagnostic_file(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API uint32_t mspglsl_diagnostic_line(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API uint32_t mspglsl_diagnostic_column(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API const char* mspglsl_diagnostic_message(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API const mspglsl_diagnostic* mspglsl_diagnostic_note(const mspglsl_diagnostic* diagnostic, size_t index);
MSPGLSL_API const char* mspglsl_diagnostic_warning_name(const mspglsl_diagnostic* diagnostic);
/* The excerpt's text, which may hold zero bytes. Each of the other results may be NULL. */
MSPGLSL_API const char* mspglsl_diagnostic_excerpt(const mspglsl_diagnostic* diagnostic, size_t* size,
                                                   uint32_t* first_column, bool* continues);
MSPGLSL_API uint32_t mspglsl_diagnostic_range_begin(const mspglsl_diagnostic* diagnostic);
MSPGLSL_API uint32_t mspglsl_diagnostic_range_end(const mspglsl_diagnostic* diagnostic);
/* As snprintf does, writes at most `size` bytes with the final zero, and returns the length of the whole text.
 * That is 0 only when memory runs out. */
MSPGLSL_API size_t mspglsl_diagnostic_render(const mspglsl_diagnostic* diagnostic, bool colored, char* buffer,
                                             size_t size);
MSPGLSL_API bool mspglsl_diagnostic_is_link_error(const mspglsl_diagnostic* diagnostic);

/* Values last as long as their result. Each function takes NULL for an empty object, so that calls can be nested.
 * The first two return NULL if there is no such member or item. */
MSPGLSL_API const mspglsl_value* mspglsl_value_member(const mspglsl_value* object, const char* key);
MSPGLSL_API const mspglsl_value* mspglsl_value_item(const mspglsl_value* list_or_object, size_t index);
MSPGLSL_API size_t mspglsl_value_count(const mspglsl_value* list_or_object);
MSPGLSL_API int32_t mspglsl_value_kind(const mspglsl_value* value);
/* Its name as a member, or "". */
MSPGLSL_API const char* mspglsl_value_key(const mspglsl_value* value);
/* 0 or 1 for a boolean. For a value of another kind these give 0 and "". */
MSPGLSL_API uint64_t mspglsl_value_number(const mspglsl_value* value);
MSPGLSL_API const char* mspglsl_value_string(const mspglsl_value* value);

#ifdef __cplusplus
}
#endif
