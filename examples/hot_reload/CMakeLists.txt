# Builds with mspglsl's tests, or on its own against the installed package.
cmake_minimum_required(VERSION 3.25)
project(hot_reload CXX)

if(NOT TARGET mspglsl::mspglsl)
    find_package(mspglsl CONFIG REQUIRED)
endif()
find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)

add_executable(hot_reload main.cpp device.cpp pipeline.cpp canvas.cpp)
target_link_libraries(hot_reload PRIVATE mspglsl::mspglsl PNG::PNG Vulkan::Vulkan)
