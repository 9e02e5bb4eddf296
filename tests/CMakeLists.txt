find_package(Catch2 CONFIG REQUIRED)
find_package(SPIRV-Tools CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(glslang CONFIG REQUIRED)
# Debian's shared libshaderc lacks its link to glslang, so the archive comes first.
find_library(peer_library NAMES shaderc_combined shaderc REQUIRED)

# The tests' time goes into the compiler and the driver, so optimizing their own code would only slow the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# Each file of tests on its own would parse Catch2 again.
set(CMAKE_UNITY_BUILD ON)

# Compiles, validates and runs shaders. It knows nothing of Catch2, so that the tools can use it too.
file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_harness STATIC ${harness_sources})
target_include_directories(test_harness PUBLIC . PRIVATE ${mspglsl_private_includes})
target_compile_definitions(test_harness PUBLIC MSPGLSL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_harness PUBLIC mspglsl fmt::fmt SPIRV-Headers::SPIRV-Headers Threads::Threads
                                   PRIVATE mspglsl_cli ${peer_library} glslang::SPIRV glslang::glslang SPIRV-Tools-opt
                                           Vulkan::Vulkan ${CMAKE_DL_LIBS})
if(MSPGLSL_WITH_GLSLANG)
    target_link_libraries(test_harness PUBLIC mspglsl::glslang)
endif()

file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.cpp)
foreach(source IN LISTS tool_sources)
    cmake_path(GET source STEM tool)
    add_executable(${tool} ${source})
    target_link_libraries(${tool} PRIVATE test_harness)
endforeach()

file(GLOB test_sources CONFIGURE_DEPENDS unit/*.cpp api/*.cpp cli/*.cpp lsp/*.cpp differential/*.cpp project/*.cpp)
add_executable(mspglsl_tests ${test_sources})
target_include_directories(mspglsl_tests PRIVATE ${mspglsl_private_includes})
target_link_libraries(mspglsl_tests PRIVATE test_harness Catch2::Catch2WithMain nlohmann_json::nlohmann_json PNG::PNG)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/hot_reload ${PROJECT_BINARY_DIR}/examples/hot_reload)
add_dependencies(mspglsl_tests hot_reload mspglslc mspglslang mspglsl-lsp)
target_compile_definitions(mspglsl_tests PRIVATE MSPGLSL_BINARY_DIR="${PROJECT_BINARY_DIR}"
                           MSPGLSL_COMPILER="${CMAKE_CXX_COMPILER}" MSPGLSL_COMPILER_FLAGS="${CMAKE_CXX_FLAGS}")

# The slow groups are tests of their own, so that CTest can run them side by side.
set(slow_groups files large cli package random goto functions examples symbols hot_reload operands grammar lsp typing)
foreach(group IN LISTS slow_groups)
    add_test(NAME ${group} COMMAND mspglsl_tests "[${group}]")
    string(APPEND no_slow_group "~[${group}]")
endforeach()
# Any filter brings the hidden tests in, unless it excludes them.
add_test(NAME units COMMAND mspglsl_tests "${no_slow_group}~[.]")

# These need other builds of mspglsl, so they run only under `ctest -C Portability`.
foreach(group fetch cpack npm)
    add_test(NAME portability.${group} COMMAND mspglsl_tests "[${group}]" CONFIGURATIONS Portability)
endforeach()
# Wine needs one page at a fixed address, and exits with 1 if Linux has put its heap there, as it does once in some
# thousand starts. So the tests that start Wine run without random addresses.
set(tests_for_wine setarch --addr-no-randomize $<TARGET_FILE:mspglsl_tests>)
foreach(group platforms windows)
    add_test(NAME portability.${group} COMMAND ${tests_for_wine} "[${group}]" CONFIGURATIONS Portability)
endforeach()
# That build has neither SPIRV-Tools nor glslang, which the tests tagged [components] need.
add_test(NAME portability.wine COMMAND ${tests_for_wine} "[cli]~[posix]~[components]" CONFIGURATIONS Portability)
set_tests_properties(portability.wine PROPERTIES ENVIRONMENT MSPGLSL_TEST_PROGRAMS=${PROJECT_BINARY_DIR}/wine)
foreach(program mspglslc mspglslang)
    configure_file(project/under-wine.in ${PROJECT_BINARY_DIR}/wine/${program} @ONLY)
endforeach()
set_property(TEST portability.wine portability.windows portability.platforms APPEND
             PROPERTY ENVIRONMENT WINEPREFIX=${PROJECT_BINARY_DIR}/wine/prefix WINEDEBUG=-all,err+virtual)
set_property(TEST portability.wine portability.windows portability.platforms PROPERTY RESOURCE_LOCK wine)
# The tests compile these programs themselves; the target is for clang-tidy and editors.
add_library(user_programs OBJECT EXCLUDE_FROM_ALL project/programs/plug_in.cpp project/programs/plug_in_host.cpp)
target_link_libraries(user_programs PRIVATE mspglsl glslang::glslang)
set_target_properties(user_programs PROPERTIES UNITY_BUILD OFF)

# portability.fetch runs it under ThreadSanitizer too.
add_executable(threads project/programs/threads.cpp)
target_link_libraries(threads PRIVATE mspglsl Threads::Threads)
file(GLOB example_shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.*)
add_test(NAME threads COMMAND threads ${example_shaders})

# One program, with Debian's libshaderc and with each form of ours.
add_library(shaderc_user OBJECT project/programs/shaderc_user.cpp)
set(peer_links ${peer_library} glslang::SPIRV glslang::glslang SPIRV-Tools-opt)
set(shared_links mspglsl_shaderc_shared)
set(combined_links mspglsl_shaderc_combined)
foreach(library peer shared combined)
    if(NOT MSPGLSL_SANITIZE AND (library STREQUAL peer OR TARGET mspglsl_shaderc_${library}))
        add_executable(shaderc_user_${library} $<TARGET_OBJECTS:shaderc_user>)
        target_link_libraries(shaderc_user_${library} PRIVATE ${${library}_links} Threads::Threads)
        add_test(NAME shaderc.${library} COMMAND shaderc_user_${library})
    endif()
endforeach()

# These spend their time in lavapipe's compiler, which is several times quicker with narrow vectors and no optimizer.
set_tests_properties(functions random PROPERTIES ENVIRONMENT "GALLIVM_PERF=nopt;LP_NATIVE_VECTOR_WIDTH=128")

add_subdirectory(fuzz)
