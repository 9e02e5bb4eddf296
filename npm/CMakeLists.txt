# The WebAssembly module of the npm package: the C API, which index.ts wraps.

file(READ ${PROJECT_SOURCE_DIR}/npm/wasm.ts declarations)
string(REGEX MATCHALL "  (mspglsl_[a-z_]+|malloc|free)" exported "${declarations}")
list(TRANSFORM exported REPLACE "  " _)
list(JOIN exported , exported)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wasm.ts)

add_executable(wasm host.cpp)
target_link_libraries(wasm PRIVATE mspglsl)
set_target_properties(wasm PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
# From -O2 on, linking runs Binaryen, and conda-forge pairs Emscripten 4.0 with one that is too old for it.
target_link_options(wasm PRIVATE -O1 LINKER:--strip-all,--compress-relocations
                    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=${exported})
configure_file(manifest.json.in ${PROJECT_BINARY_DIR}/contents/package.json @ONLY)
configure_file(README.md ${PROJECT_BINARY_DIR}/contents/README.md COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/contents/LICENSE COPYONLY)
