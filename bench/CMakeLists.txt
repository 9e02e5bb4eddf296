find_path(shaderc_include_dir shaderc/shaderc.h REQUIRED)
# Debian's shared libshaderc lacks its link to glslang, so the archive comes first.
find_library(MSPGLSL_BENCHMARK_PEER NAMES shaderc_combined shaderc_shared shaderc REQUIRED)
find_package(glslang CONFIG REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(SPIRV-Tools-link CONFIG REQUIRED)

foreach(program empty stopwatch)
    add_executable(bench_${program} ${program}.cpp)
    if(MSPGLSL_CAN_LINK_STATICALLY)
        target_link_options(bench_${program} PRIVATE -static)
    endif()
endforeach()

add_library(bench_libraries STATIC libraries.cpp workload.cpp)
target_include_directories(bench_libraries SYSTEM PRIVATE ${shaderc_include_dir})
target_compile_definitions(bench_libraries PUBLIC SHADERS_PATH="${PROJECT_SOURCE_DIR}/shaders"
                                                  PBR_PATH="${PROJECT_SOURCE_DIR}/shaders/pbr.frag")
target_link_libraries(bench_libraries PUBLIC mspglsl fmt::fmt-header-only
                                      PRIVATE ${MSPGLSL_BENCHMARK_PEER} glslang::SPIRV ${CMAKE_DL_LIBS})
# Another release of libshaderc must use its own glslang and C++ library, not the copies that are linked in here.
target_link_options(bench_libraries PUBLIC "$<$<PLATFORM_ID:Linux>:-static-libstdc++;LINKER:--exclude-libs,ALL>")

add_executable(bench_first_compile first_compile.cpp)
target_link_libraries(bench_first_compile PRIVATE bench_libraries)

add_executable(mspglsl_bench main.cpp batch.cpp cached.cpp cold.cpp editor.cpp generated.cpp ggml.cpp growth.cpp
                             optimized.cpp processes.cpp warm.cpp)
set_target_properties(mspglsl_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(mspglsl_bench mspglslc mspglsl-lsp bench_empty bench_first_compile bench_stopwatch)
target_compile_definitions(mspglsl_bench PRIVATE MSPGLSLC_PATH="$<TARGET_FILE:mspglslc>"
                           EMPTY_PATH="$<TARGET_FILE:bench_empty>" STOPWATCH_PATH="$<TARGET_FILE:bench_stopwatch>"
                           SERVER_PATH="$<TARGET_FILE:mspglsl-lsp>" FIRST_COMPILE_PATH="$<TARGET_FILE:bench_first_compile>")
target_link_libraries(mspglsl_bench PRIVATE bench_libraries SPIRV-Headers::SPIRV-Headers ${json_headers})
