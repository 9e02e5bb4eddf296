# clang with LLVM's standard library, as on macOS and Android. Debian's glslang and SPIRV-Tools are built for GNU's.
set(CMAKE_CXX_COMPILER clang++-16)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
set(CMAKE_DISABLE_FIND_PACKAGE_glslang ON)
set(CMAKE_DISABLE_FIND_PACKAGE_SPIRV-Tools ON)
