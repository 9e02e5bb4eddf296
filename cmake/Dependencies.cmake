# Finds what the build needs. The library needs three packages of headers; all else is used where it is found.

find_package(SPIRV-Headers CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
add_library(mspglsl_headers INTERFACE)
target_link_libraries(mspglsl_headers INTERFACE SPIRV-Headers::SPIRV-Headers fmt::fmt-header-only FastFloat::fast_float)

find_package(nlohmann_json CONFIG QUIET)
set(wants_programs OFF)
if(PROJECT_IS_TOP_LEVEL OR nlohmann_json_FOUND)
    set(wants_programs ON)
endif()
option(MSPGLSL_BUILD_PROGRAMS "Build the programs, which need nlohmann-json" ${wants_programs})

if(MSPGLSL_BUILD_PROGRAMS)
    find_package(nlohmann_json CONFIG REQUIRED)
endif()

if(MSPGLSL_BUILD_PROGRAMS OR MSPGLSL_BUILD_SHADERC OR MSPGLSL_WITH_GLSLANG)
    find_package(Threads REQUIRED)
    find_package(SPIRV-Tools CONFIG QUIET)
endif()
# The target's name depends on whether SPIRV-Tools was built as an archive.
set(spirv_tools "")
if(TARGET SPIRV-Tools-static)
    set(spirv_tools SPIRV-Tools-static)
elseif(TARGET SPIRV-Tools)
    set(spirv_tools SPIRV-Tools)
endif()

if(MSPGLSL_WITH_GLSLANG)
    find_package(glslang CONFIG REQUIRED)
elseif(MSPGLSL_BUILD_PROGRAMS AND NOT DEFINED MSPGLSL_WITH_GLSLANG)
    find_package(glslang CONFIG QUIET)
endif()
option(MSPGLSL_WITH_GLSLANG "Build the component that has glslang's preprocessor" ${glslang_FOUND})
