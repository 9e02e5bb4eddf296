# A static, position-dependent program starts in less than half the time of a dynamic one. This sets
# mspglsl_static_link_options where such a link works: not with shared dependencies, nor under a sanitizer.

include(CheckCXXSourceCompiles)

set(mspglsl_static_link_options "")
set(mspglsl_deferring_link_options "LINKER:-T,${CMAKE_CURRENT_LIST_DIR}/deferred_initializers.ld")

if(MSPGLSL_STATIC_PROGRAMS AND NOT BUILD_SHARED_LIBS AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    block(PROPAGATE mspglsl_static_link_options)
        set(static_options -static LINKER:--gc-sections)
        set(probe "int main() {}")
        set(CMAKE_REQUIRED_LIBRARIES ${spirv_tools})
        if(MSPGLSL_WITH_GLSLANG)
            list(APPEND CMAKE_REQUIRED_LIBRARIES glslang::glslang)
        endif()

        set(CMAKE_REQUIRED_LINK_OPTIONS ${static_options})
        check_cxx_source_compiles("${probe}" MSPGLSL_CAN_LINK_STATICALLY)
        if(MSPGLSL_CAN_LINK_STATICALLY)
            set(mspglsl_static_link_options ${static_options})
            list(APPEND CMAKE_REQUIRED_LINK_OPTIONS ${mspglsl_deferring_link_options})
            check_cxx_source_compiles("${probe}" MSPGLSL_CAN_DEFER_INITIALIZERS)
        endif()
    endblock()
endif()
