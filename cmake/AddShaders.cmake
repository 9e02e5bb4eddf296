# mspglsl_add_shaders(<name> SOURCES <file>... [DEFINES <name[=text]>...] [INCLUDE_DIRECTORIES <dir>...]
#                     [OPTIONS <flag>...] [OUTPUT_DIRECTORY <dir>] [EMBED])
#
# Adds the target <name>, which compiles each source, and again when a file that it includes changes.
# docs/build-integration.md has the details.
function(mspglsl_add_shaders name)
    cmake_parse_arguments(PARSE_ARGV 1 arg EMBED OUTPUT_DIRECTORY "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
    if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
        message(FATAL_ERROR "mspglsl_add_shaders takes a name and then SOURCES, not '${ARGN}'")
    endif()

    if(NOT DEFINED arg_OUTPUT_DIRECTORY)
        set(arg_OUTPUT_DIRECTORY "${name}")
    endif()
    cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE folder)
    file(MAKE_DIRECTORY "${folder}")

    list(TRANSFORM arg_DEFINES PREPEND -D OUTPUT_VARIABLE flags)
    foreach(directory IN LISTS arg_INCLUDE_DIRECTORIES)
        cmake_path(ABSOLUTE_PATH directory)
        list(APPEND flags "-I${directory}")
    endforeach()
    if(arg_EMBED)
        list(APPEND flags -mfmt=c)
    endif()

    set(outputs "")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source FILENAME file)
        if(arg_EMBED)
            set(output "${folder}/${file}.inc")
            string(MAKE_C_IDENTIFIER "${file}" array)
            file(CONFIGURE OUTPUT "${folder}/${file}.h" @ONLY CONTENT
                 "#pragma once\n#include <stdint.h>\nstatic const uint32_t @array@[] =\n#include \"@file@.inc\"\n;\n")
        else()
            set(output "${folder}/${file}.spv")
        endif()
        if(output IN_LIST outputs)
            message(FATAL_ERROR "mspglsl_add_shaders(${name}): two sources are called '${file}'")
        endif()
        list(APPEND outputs "${output}")
        add_custom_command(OUTPUT "${output}"
                           COMMAND mspglsl::mspglslc ${flags} ${arg_OPTIONS} -MD "${source}" -o "${output}"
                           DEPENDS "${source}" mspglsl::mspglslc
                           DEPFILE "${output}.d"
                           COMMENT "Compiling shader ${file}"
                           VERBATIM)
    endforeach()

    add_library(${name} INTERFACE ${outputs})
    if(arg_EMBED)
        target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    endif()
endfunction()
