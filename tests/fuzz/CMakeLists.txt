# stacked_mutants is for an ordinary build. The other fuzzers need clang and MSPGLSL_SANITIZE; elsewhere they are only
# declared, so that clang-tidy reads them.
option(MSPGLSL_SANITIZE "Build with ASan, UBSan and coverage for libFuzzer; needs clang" OFF)

if(MSPGLSL_SANITIZE)
    # glslang is built without the type information that `vptr` needs.
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr -fno-sanitize-recover=all)
    foreach(target mspglsl mspglsl_cli mspglsl-lsp)
        target_compile_options(${target} PRIVATE ${sanitizers} -gline-tables-only)
    endforeach()
    target_compile_options(mspglsl_cli PRIVATE -O0)
    target_compile_options(mspglsl PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    target_compile_definitions(mspglsl-lsp PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_definitions(mspglsl PUBLIC MSPGLSL_SANITIZE PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(mspglsl PUBLIC ${sanitizers})
endif()

file(GLOB mutation_sources CONFIGURE_DEPENDS mutation/*.cpp)
add_library(mutation STATIC EXCLUDE_FROM_ALL ${mutation_sources})
target_link_libraries(mutation PUBLIC test_harness)
target_include_directories(mutation PUBLIC ${mspglsl_private_includes})
# Unlike the tests' own code, this runs as long as the compiler does.
set(optimized -O2 $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_compile_options(mutation PRIVATE ${optimized})

foreach(program compiler_fuzzer preprocessor_fuzzer mutants stacked_mutants write_seeds)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
    target_link_libraries(${program} PRIVATE mutation)
endforeach()
target_compile_options(stacked_mutants PRIVATE ${optimized})
target_link_options(compiler_fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(preprocessor_fuzzer PRIVATE -fsanitize=fuzzer)
add_custom_target(fuzzers DEPENDS compiler_fuzzer preprocessor_fuzzer mutants write_seeds)

# Short runs that are the same each time: fixed seeds, fixed counts, and a corpus that starts afresh.
if(MSPGLSL_SANITIZE)
    set(fixed_run -seed=1 -entropic=0 -reload=0 -verbosity=0 -timeout=60)
    set(with_current_tools ${PROJECT_SOURCE_DIR}/tests/with-current-tools)
    add_test(NAME compiler_fuzzer
             COMMAND ${with_current_tools} sh -c "rm -rf corpus && ./write_seeds corpus && exec ./compiler_fuzzer corpus \"$@\"" --
                     ${fixed_run} -runs=4000 -max_len=3000)
    add_test(NAME preprocessor_fuzzer
             COMMAND sh -c "rm -rf texts && mkdir texts && exec ./preprocessor_fuzzer texts \"$@\"" --
                     ${PROJECT_SOURCE_DIR}/tests/shaders/preprocessor ${fixed_run} -runs=4000 -max_len=1000)
    add_test(NAME mutants COMMAND ${with_current_tools} sh -c "rm -rf findings && exec ./mutants findings 1 1")
    # The first to run installs the tools.
    set_tests_properties(compiler_fuzzer mutants PROPERTIES RESOURCE_LOCK current_tools)
endif()
