cmake_minimum_required(VERSION 3.25)
project(mspglsl VERSION 0.1.0 DESCRIPTION "A fast GLSL to SPIR-V compiler" LANGUAGES CXX)

option(MSPGLSL_WITH_GLSLANG "Offer glslang's preprocessor beside our own" ON)
option(MSPGLSL_BUILD_PROGRAMS "Build the command-line programs, which need SPIRV-Tools" ON)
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

find_package(Threads REQUIRED)
find_package(SPIRV-Headers CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

include(cmake/Descriptions.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     src/support/*.cpp src/ast/*.cpp src/builtins/*.cpp src/parser/*.cpp src/sema/*.cpp src/spirv/*.cpp
     src/lint/*.cpp src/driver/*.cpp)
if(NOT MSPGLSL_WITH_GLSLANG)
    list(FILTER library_sources EXCLUDE REGEX "/glslang_adapter\\.cpp$")
endif()

if(MSPGLSL_UNITY_BUILD)
    include(cmake/LibraryUnits.cmake)
endif()

add_library(mspglsl ${library_sources})
add_library(mspglsl::mspglsl ALIAS mspglsl)
target_compile_features(mspglsl PUBLIC cxx_std_20)
target_include_directories(mspglsl PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE ${mspglsl_private_includes})
target_link_libraries(mspglsl PRIVATE $<BUILD_INTERFACE:SPIRV-Headers::SPIRV-Headers>
                                      $<BUILD_INTERFACE:fmt::fmt-header-only>)
set_target_properties(mspglsl PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF
                                         VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# These spare a first compile the dynamic linker, and the pages of all other strings in the program.
target_compile_options(mspglsl PRIVATE $<$<PLATFORM_ID:Linux>:-fno-plt> $<$<CXX_COMPILER_ID:GNU>:-fno-merge-constants>)

if(BUILD_SHARED_LIBS)
    target_compile_definitions(mspglsl PUBLIC MSPGLSL_SHARED)
    target_link_options(mspglsl PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map>)
endif()

if(MSPGLSL_WITH_GLSLANG)
    find_package(glslang CONFIG REQUIRED)
    target_compile_definitions(mspglsl PRIVATE MSPGLSL_HAS_GLSLANG)
    target_link_libraries(mspglsl PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
endif()

if(MSPGLSL_BUILD_PROGRAMS)
    add_subdirectory(src/cli)
    include(cmake/AddShaders.cmake)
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
