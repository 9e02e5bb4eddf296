# This code runs once in a process, so loading it takes longer than running it.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Os>)

set(programs mspglslc mspglslang)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/mspglsl[a-z]*\\.cpp$")
set(other_platform windows)
if(WIN32)
    set(other_platform posix)
endif()
list(FILTER cli_sources EXCLUDE REGEX "/platform_${other_platform}\\.cpp$")
# The macros of windows.h must reach no other file.
set_source_files_properties(system/platform_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS NOMINMAX)
add_library(mspglsl_cli STATIC ${cli_sources})
target_include_directories(mspglsl_cli PUBLIC ..)
target_compile_definitions(mspglsl_cli PUBLIC MSPGLSL_VERSION="${PROJECT_VERSION}")
target_link_libraries(mspglsl_cli PUBLIC mspglsl
                      PRIVATE mspglsl_assembly mspglsl_headers ${json_headers} Threads::Threads)
if(MSPGLSL_WITH_GLSLANG)
    target_link_libraries(mspglsl_cli PUBLIC mspglsl::glslang)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/StaticPrograms.cmake)
if(MSPGLSL_CAN_DEFER_INITIALIZERS AND mspglsl_static_link_options)
    target_compile_definitions(mspglsl_cli PRIVATE MSPGLSL_DEFERS_INITIALIZERS)
    list(APPEND mspglsl_static_link_options ${mspglsl_deferring_link_options})
endif()

foreach(program IN LISTS programs)
    add_executable(${program} ${program}.cpp)
    add_executable(mspglsl::${program} ALIAS ${program})
    target_link_libraries(${program} PRIVATE mspglsl_cli)
    target_link_options(${program} PRIVATE ${mspglsl_static_link_options})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
