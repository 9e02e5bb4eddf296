# Lists the descriptions of the language for the registry, so that a new file in src/builtins/extensions needs no
# mention anywhere else. It writes two headers below generated/:
#
#   descriptions.h     includes each file, and lists `tables::NAME::description` for the file NAME.h
#   extension_names.h  has an entry for each "GL_..." in quotes, which becomes an enumerator of ast::Extension

block()
    file(GLOB core_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/builtins/core/*.h)
    file(GLOB extension_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/builtins/extensions/*.h)

    foreach(file IN LISTS core_files extension_files)
        cmake_path(GET file STEM stem)
        string(APPEND includes "#include \"${file}\"\n")
        string(APPEND descriptions " \\\n    X(${stem})")
    endforeach()
    file(CONFIGURE OUTPUT include/generated/descriptions.h @ONLY
         CONTENT "#pragma once\n\n@includes@\n#define MSPGLSL_DESCRIPTIONS(X)@descriptions@\n")

    foreach(file IN LISTS extension_files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/${file})
        file(READ src/${file} text)
        string(REGEX MATCHALL "\"GL_[A-Za-z0-9_]+\"" quoted "${text}")
        list(APPEND names ${quoted})
    endforeach()
    list(SORT names)
    list(TRANSFORM names REPLACE "\"GL_(.+)\"" " \\\\\n    X(\\1)")
    # A name of C++ cannot start with a digit.
    list(TRANSFORM names REPLACE "X\\(([0-9])" "X(GL_\\1")
    string(CONCAT names ${names})
    file(CONFIGURE OUTPUT include/generated/extension_names.h @ONLY
         CONTENT "#pragma once\n\n#define MSPGLSL_EXTENSIONS(X)@names@\n")
endblock()

# What code that includes the library's own headers needs on its include path.
set(mspglsl_private_includes ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/include)
