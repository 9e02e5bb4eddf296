# The WebAssembly module of the npm package: the C API, which index.ts wraps.

file(READ ${PROJECT_SOURCE_DIR}/npm/wasm.d.ts declarations)
string(REGEX MATCHALL "_(mspglsl_[a-z_]+|malloc|free)" exported "${declarations}")
list(JOIN exported , exported)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wasm.d.ts)

add_executable(wasm $<TARGET_OBJECTS:mspglsl>)
set_target_properties(wasm PROPERTIES LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
# From -O2 on, linking runs Binaryen, and conda-forge pairs Emscripten 4.0 with one that is too old for it.
target_link_options(wasm PRIVATE -O1 LINKER:--strip-all,--compress-relocations
                    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=${exported} -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,UTF8ToString,addFunction)
configure_file(manifest.json.in ${PROJECT_BINARY_DIR}/contents/package.json @ONLY)
configure_file(README.md ${PROJECT_BINARY_DIR}/contents/README.md COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/contents/LICENSE COPYONLY)
