file(GLOB_RECURSE lsp_sources CONFIGURE_DEPENDS *.cpp)
add_executable(mspglsl-lsp ${lsp_sources})
add_executable(mspglsl::mspglsl-lsp ALIAS mspglsl-lsp)
target_include_directories(mspglsl-lsp PRIVATE ${mspglsl_private_includes})
target_link_libraries(mspglsl-lsp PRIVATE mspglsl_cli mspglsl_headers ${json_headers})
set_target_properties(mspglsl-lsp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Its time goes into the compiler, so a quicker build is worth more than quicker code.
target_compile_options(mspglsl-lsp PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# It listens to the library's inner parts, which a shared library does not export.
if(BUILD_SHARED_LIBS)
    target_sources(mspglsl-lsp PRIVATE $<TARGET_OBJECTS:mspglsl>)
    target_link_libraries(mspglsl-lsp PRIVATE $<TARGET_PROPERTY:mspglsl,LINK_LIBRARIES>)
endif()
