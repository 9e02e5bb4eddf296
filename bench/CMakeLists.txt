find_path(shaderc_include_dir shaderc/shaderc.hpp REQUIRED)
# Debian's shared libshaderc lacks its link to glslang, so the archive comes first. Set this to time another release.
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

add_executable(mspglsl_bench main.cpp compilers.cpp workload.cpp cold.cpp warm.cpp)
add_dependencies(mspglsl_bench mspglslc bench_empty bench_stopwatch)
target_include_directories(mspglsl_bench SYSTEM PRIVATE ${shaderc_include_dir})
target_compile_definitions(mspglsl_bench PRIVATE MSPGLSLC_PATH="$<TARGET_FILE:mspglslc>"
                           EMPTY_PATH="$<TARGET_FILE:bench_empty>" STOPWATCH_PATH="$<TARGET_FILE:bench_stopwatch>")
target_link_libraries(mspglsl_bench PRIVATE mspglsl fmt::fmt ${MSPGLSL_BENCHMARK_PEER} glslang::SPIRV)
# A shared libshaderc must use its own glslang, not the copy that is linked in here.
target_link_options(mspglsl_bench PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
