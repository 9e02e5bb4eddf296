# The target `windows_package`: the programs and the DLLs at the top of the build folder, and a zip of them.

# The DLL is made of the archive's objects, so the list of exports takes the place of `dllexport`.
add_library(mspglsl_dll SHARED EXCLUDE_FROM_ALL $<TARGET_OBJECTS:mspglsl>)
set_target_properties(mspglsl_dll PROPERTIES OUTPUT_NAME mspglsl LINKER_LANGUAGE CXX)
block()
    file(GLOB headers CONFIGURE_DEPENDS include/mspglsl/*.h)
    # Compiler::State is private.
    set(exports "mspglsl::Compiler::[!S]*; mspglsl::IncludeCache::*;")
    foreach(header IN LISTS headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "MSPGLSL_API [^(;#{]+\\(" declarations "${text}")
        list(TRANSFORM declarations REPLACE ".*[ *]([a-z_]+)\\(" "\\1")
        foreach(name IN LISTS declarations)
            string(APPEND exports " ${name}; mspglsl::${name}*; mspglsl::reflection::${name}*;")
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT dll.map CONTENT "{ global: extern \"C++\" { @exports@ }; local: mspglsl::Compiler::State*; *; };\n" @ONLY)
endblock()
target_link_options(mspglsl_dll PRIVATE LINKER:--version-script=${PROJECT_BINARY_DIR}/dll.map)

set(packed_programs mspglslc mspglslang mspglsl-lsp)
list(TRANSFORM packed_programs APPEND .exe OUTPUT_VARIABLE packed)
list(APPEND packed libmspglsl.dll libmspglsl.dll.a shaderc_shared.dll)
add_custom_target(windows_package
                  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:mspglsl_shaderc_shared> .
                  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/include zip/include
                  COMMAND ${CMAKE_COMMAND} -E copy ${packed} ${PROJECT_SOURCE_DIR}/LICENSE zip
                  COMMAND ${CMAKE_COMMAND} -E chdir zip ${CMAKE_COMMAND} -E tar cf ../mspglsl-${PROJECT_VERSION}-windows.zip
                          --format=zip ${packed} include LICENSE
                  DEPENDS ${packed_programs} mspglsl_dll mspglsl_shaderc_shared)
