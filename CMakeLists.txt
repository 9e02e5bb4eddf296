cmake_minimum_required(VERSION 3.25)

file(STRINGS include/mspglsl/version.h version_parts REGEX "^#define MSPGLSL_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version_parts REPLACE ".* " "")
list(JOIN version_parts . version)
project(mspglsl VERSION ${version} DESCRIPTION "A fast GLSL to SPIR-V compiler" LANGUAGES CXX)

option(MSPGLSL_BUILD_SHADERC "Build the replacement for libshaderc" ${PROJECT_IS_TOP_LEVEL})
option(MSPGLSL_BUILD_SERVER "Build the language server beside the programs" ${PROJECT_IS_TOP_LEVEL})
option(MSPGLSL_STATIC_PROGRAMS "Link the programs statically where the archives exist, so that they start sooner" ON)
option(MSPGLSL_BUILD_BENCHMARK "Build the benchmark, which needs libshaderc" OFF)
option(MSPGLSL_INSTALL "Add rules for `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
option(MSPGLSL_UNITY_BUILD "Compile the files in a few large translation units, for a quicker build and quicker code" ON)
option(MSPGLSL_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
endif()

include(cmake/CompileOptions.cmake)

include(cmake/Dependencies.cmake)
include(cmake/Descriptions.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     src/support/*.cpp src/ast/*.cpp src/builtins/*.cpp src/parser/*.cpp src/sema/*.cpp src/spirv/*.cpp
     src/lint/*.cpp src/driver/*.cpp)
set(glslang_sources ${library_sources})
list(FILTER glslang_sources INCLUDE REGEX "/src/(parser/glslang/|driver/api/glslang_component)")
list(REMOVE_ITEM library_sources ${glslang_sources})

if(MSPGLSL_UNITY_BUILD)
    include(cmake/LibraryUnits.cmake)
endif()

add_library(mspglsl ${library_sources})
add_library(mspglsl::mspglsl ALIAS mspglsl)
target_compile_features(mspglsl PUBLIC cxx_std_20)
target_include_directories(mspglsl PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE ${mspglsl_private_includes})
target_link_libraries(mspglsl PRIVATE $<BUILD_INTERFACE:mspglsl_headers>)
set_target_properties(mspglsl PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF
                                         POSITION_INDEPENDENT_CODE ${mspglsl_is_relocatable}
                                         VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# These spare a first compile the dynamic linker, and the pages of all other strings in the program.
target_compile_options(mspglsl PRIVATE $<$<PLATFORM_ID:Linux>:-fno-plt> $<$<CXX_COMPILER_ID:GNU>:-fno-merge-constants>)

if(BUILD_SHARED_LIBS)
    target_compile_definitions(mspglsl PUBLIC MSPGLSL_SHARED)
    target_link_options(mspglsl PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map>)
endif()

if(MSPGLSL_WITH_GLSLANG)
    include(cmake/GlslangComponent.cmake)
endif()

if(MSPGLSL_BUILD_PROGRAMS OR MSPGLSL_BUILD_SHADERC)
    add_subdirectory(src/assembly)
endif()

if(MSPGLSL_BUILD_SHADERC)
    add_subdirectory(src/compat)
endif()

if(MSPGLSL_BUILD_PROGRAMS)
    add_subdirectory(src/cli)
    include(cmake/AddShaders.cmake)
endif()

if(MSPGLSL_BUILD_PROGRAMS AND MSPGLSL_BUILD_SERVER)
    add_subdirectory(src/lsp)
endif()

if(PROJECT_IS_TOP_LEVEL AND MINGW AND TARGET mspglsl-lsp AND MSPGLSL_BUILD_SHADERC AND NOT BUILD_SHARED_LIBS)
    include(cmake/WindowsPackage.cmake)
elseif(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
    add_subdirectory(npm)
endif()

if(MSPGLSL_INSTALL)
    include(cmake/Install.cmake)
endif()

if(MSPGLSL_BUILD_BENCHMARK)
    add_subdirectory(bench)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND MSPGLSL_BUILD_PROGRAMS)
    enable_testing()
    add_subdirectory(tests)
endif()
