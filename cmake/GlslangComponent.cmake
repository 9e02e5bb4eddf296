# mspglsl::glslang: glslang's preprocessor, for the programs that ask for it.
#
# It uses the library's inner parts, which a shared library does not export. There it is built in, with glslang's symbols
# hidden, and the component is only a name.

if(BUILD_SHARED_LIBS)
    set(holder mspglsl)
    add_library(mspglsl_glslang INTERFACE)
else()
    set(holder mspglsl_glslang)
    add_library(mspglsl_glslang STATIC)
    target_include_directories(mspglsl_glslang PRIVATE ${mspglsl_private_includes})
    target_link_libraries(mspglsl_glslang PRIVATE mspglsl $<BUILD_INTERFACE:mspglsl_headers>)
    set_target_properties(mspglsl_glslang PROPERTIES CXX_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endif()
add_library(mspglsl::glslang ALIAS mspglsl_glslang)
set_target_properties(mspglsl_glslang PROPERTIES EXPORT_NAME glslang)
target_link_libraries(mspglsl_glslang INTERFACE mspglsl)
target_compile_definitions(mspglsl_glslang INTERFACE $<BUILD_INTERFACE:MSPGLSL_HAS_GLSLANG>)

target_sources(${holder} PRIVATE ${glslang_sources})
target_link_libraries(${holder} PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
