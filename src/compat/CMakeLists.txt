# The replacement for libshaderc, under each name that programs know it by.

add_library(shaderc_layer OBJECT compile.cpp includer.cpp limits.cpp options.cpp)
target_link_libraries(shaderc_layer PUBLIC mspglsl_assembly Threads::Threads)
set_target_properties(shaderc_layer PROPERTIES POSITION_INDEPENDENT_CODE ON)

set(folder ${PROJECT_BINARY_DIR}/compat)
foreach(name shaderc shaderc_shared)
    add_library(mspglsl_${name} SHARED)
    target_link_libraries(mspglsl_${name} PRIVATE shaderc_layer)
    set_target_properties(mspglsl_${name} PROPERTIES OUTPUT_NAME ${name} SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${folder}
                                                     RUNTIME_OUTPUT_DIRECTORY ${folder} INSTALL_RPATH $ORIGIN/../../..)
    if(APPLE)
        target_link_options(mspglsl_${name} PRIVATE "LINKER:-exported_symbol,_shaderc_*")
    elseif(MSVC)
        set_target_properties(mspglsl_${name} PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
    else()
        target_link_options(mspglsl_${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map
                                                    LINKER:--gc-sections)
    endif()
    # A preloaded library would otherwise put the system's C++ runtime before the newer one that a program brings along.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux AND MSPGLSL_STATIC_PROGRAMS AND NOT BUILD_SHARED_LIBS)
        target_link_options(mspglsl_${name} PRIVATE -static-libstdc++ -static-libgcc)
    endif()
    if(WIN32)
        set_target_properties(mspglsl_${name} PROPERTIES PREFIX "")
    endif()
endforeach()

if(BUILD_SHARED_LIBS)
    return()
endif()

# Like shaderc's archive of this name, it needs no other. GNU's and LLVM's `ar` can take SPIRV-Tools in.
add_library(mspglsl_shaderc_combined STATIC $<TARGET_OBJECTS:shaderc_layer> $<TARGET_OBJECTS:mspglsl_assembly>
                                            $<TARGET_OBJECTS:mspglsl>)
set_target_properties(mspglsl_shaderc_combined PROPERTIES OUTPUT_NAME shaderc_combined ARCHIVE_OUTPUT_DIRECTORY ${folder}
                                                          LINKER_LANGUAGE CXX)
if(spirv_tools STREQUAL SPIRV-Tools-static AND NOT APPLE AND NOT MSVC)
    # Such a script cannot name a path that has spaces.
    file(CONFIGURE OUTPUT merge.mri CONTENT "OPEN libshaderc_combined.a\nADDLIB tools.a\nSAVE\nEND\n")
    add_custom_command(TARGET mspglsl_shaderc_combined POST_BUILD WORKING_DIRECTORY ${folder}
                       COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${spirv_tools}> tools.a
                       COMMAND ${CMAKE_AR} -M < ${CMAKE_CURRENT_BINARY_DIR}/merge.mri
                       COMMAND ${CMAKE_COMMAND} -E rm tools.a)
endif()
