# What has the name of a peer goes into a folder of its own, so that it never replaces the system's.

set(compat_dir ${CMAKE_INSTALL_LIBDIR}/mspglsl/compat)

if(MSPGLSL_BUILD_SHADERC)
    install(TARGETS mspglsl_shaderc mspglsl_shaderc_shared LIBRARY DESTINATION ${compat_dir}/lib
            ARCHIVE DESTINATION ${compat_dir}/lib RUNTIME DESTINATION ${compat_dir}/bin)
    if(TARGET mspglsl_shaderc_combined)
        install(TARGETS mspglsl_shaderc_combined DESTINATION ${compat_dir}/lib)
    endif()
    install(FILES cmake/shaderc.pc DESTINATION ${compat_dir}/lib/pkgconfig)
endif()

if(MSPGLSL_BUILD_PROGRAMS)
    file(RELATIVE_PATH compat_to_bin ${CMAKE_INSTALL_FULL_LIBDIR}/mspglsl/compat/bin ${CMAKE_INSTALL_FULL_BINDIR})
    set(peer_names glslc glslang glslangValidator)
    set(own_names mspglslc mspglslang mspglslang)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/package/links)
    foreach(peer own IN ZIP_LISTS peer_names own_names)
        if(WIN32)
            install(PROGRAMS $<TARGET_FILE:${own}> DESTINATION ${compat_dir}/bin RENAME ${peer}.exe)
        else()
            file(CREATE_LINK ${compat_to_bin}/${own} ${PROJECT_BINARY_DIR}/package/links/${peer} SYMBOLIC)
            install(FILES ${PROJECT_BINARY_DIR}/package/links/${peer} DESTINATION ${compat_dir}/bin)
        endif()
    endforeach()
endif()
