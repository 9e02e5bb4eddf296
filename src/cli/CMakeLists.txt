find_package(SPIRV-Tools CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# The target's name depends on whether SPIRV-Tools was built as an archive.
set(spirv_tools SPIRV-Tools)
if(TARGET SPIRV-Tools-static)
    set(spirv_tools SPIRV-Tools-static)
endif()

# This code runs once in a process, so loading it takes longer than running it.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Os>)

set(programs mspglslc mspglslang)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/mspglsl[a-z]*\\.cpp$")
add_library(mspglsl_cli STATIC ${cli_sources})
target_include_directories(mspglsl_cli PUBLIC ..)
target_compile_definitions(mspglsl_cli PUBLIC MSPGLSL_VERSION="${PROJECT_VERSION}")
target_link_libraries(mspglsl_cli PUBLIC mspglsl
                      PRIVATE ${spirv_tools} SPIRV-Headers::SPIRV-Headers fmt::fmt-header-only
                              nlohmann_json::nlohmann_json Threads::Threads)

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
