# Options for every target of this project. They reach neither a parent project nor the library's users.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initializers leave members out on purpose.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
    add_compile_options(-ffunction-sections -fdata-sections)
    # Where the processor has a fused multiply-add, constants would otherwise fold to other bits.
    add_compile_options(-ffp-contract=off)
    # -O3 unrolls and vectorizes loops that run two or three times here, and the larger code is no quicker.
    add_compile_options($<$<CONFIG:Release>:-O2>)
endif()

# The tables of built-ins are made while C++ is compiled, in more steps than these compilers allow by default.
add_compile_options($<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=100000000>
                    $<$<CXX_COMPILER_ID:MSVC>:/constexpr:steps100000000>)

if(MSVC)
    add_compile_options(/utf-8 /bigobj)
elseif(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
    # An engine checks all of the code, and compiles what runs, before the first result. So size counts most.
    add_compile_options($<$<CONFIG:Release>:-Oz> -DMSPGLSL_STANDARD_CXX)
    # fmt would bring in the C++ library's locales, which are a tenth of the code.
    add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=',')
endif()

# When it optimizes, g++ 12 sees overlapping copies in `"text" + std::string(...)`, where there are none.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options($<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-Wno-restrict>)
endif()

# Archives can then go into a plug-in. WebAssembly has no use for that, and pays for it in size.
set(mspglsl_is_relocatable ON)
if(EMSCRIPTEN)
    set(mspglsl_is_relocatable OFF)
endif()

set(CMAKE_COMPILE_WARNING_AS_ERROR ${MSPGLSL_WERROR})

# For the programs and the tests; the library has units of its own. Names that are local to a file must therefore be unique
# within its target.
set(CMAKE_UNITY_BUILD ${MSPGLSL_UNITY_BUILD})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
