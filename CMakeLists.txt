cmake_minimum_required(VERSION 3.25)
project(mspglsl VERSION 0.1.0 LANGUAGES CXX)

find_package(SPIRV-Headers CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

file(GLOB library_sources CONFIGURE_DEPENDS
     src/support/*.cpp src/ast/*.cpp src/builtins/*.cpp src/parser/*.cpp src/sema/*.cpp src/spirv/*.cpp
     src/driver/*.cpp)
add_library(mspglsl ${library_sources})
target_compile_features(mspglsl PUBLIC cxx_std_20)
target_include_directories(mspglsl PUBLIC include PRIVATE src)
target_link_libraries(mspglsl PRIVATE SPIRV-Headers::SPIRV-Headers fmt::fmt-header-only)
