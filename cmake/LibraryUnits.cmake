# Replaces `library_sources` by the translation units of the unity build: as a rule, one for each folder.
#
# Code that most compiles never run has a unit of its own, so that a new process has fewer pages to map. The linker lays
# the rest out together only if each unit comes before those that it uses, and CMake's own unity groups have no order.

set(seldom_run
    driver/diagnostics/.* driver/host/file_system_includer driver/host/lexed_texts parser/preprocessor/lexed_text
    driver/reflection/.* .*/static_use
    builtins/folding/.*calls builtins/hooks/.* sema/hooks/.* spirv/hooks/.*
    parser/grammar/brackets parser/grammar/syntax_errors parser/preprocessor/token_printer
    sema/relaxed/generated_blocks sema/wording/overload_notes sema/finish/precise sema/link/loose_uniforms
    sema/link/sharing sema/state/earlier_units sema/declarations/version_rules sema/expressions/fixed_function_state
    sema/specifiers/spirv_intrinsics
    sema/relaxed/split_structs sema/link/stage_interfaces sema/wording/suggestions
    spirv/builtins/bit_calls spirv/walk/mangling spirv/structurizer/.* spirv/plan/.* spirv/sweep/.* spirv/code/simplifier
    spirv/code/late_loads spirv/debug/symbol.*
    support/text/closest_spelling support/text/diagnostics)
foreach(pattern IN LISTS seldom_run)
    set(named ${library_sources})
    list(FILTER named INCLUDE REGEX "/src/(${pattern})\\.cpp$")
    if(NOT named)
        message(FATAL_ERROR "No source file matches ${pattern} in the list of those that seldom run")
    endif()
endforeach()
list(JOIN seldom_run "|" seldom_run)

# Moves the sources whose path within src/ matches into a unit, and sets `NAME_unit` to its file.
function(take_unit name pattern)
    set(taken ${library_sources})
    list(FILTER taken INCLUDE REGEX "/src/(${pattern})\\.cpp$")
    list(REMOVE_ITEM library_sources ${taken})
    list(TRANSFORM taken REPLACE ".+" "#include \"\\0\"\n")
    string(CONCAT includes ${taken})
    file(CONFIGURE OUTPUT units/${name}.cpp CONTENT "@includes@" @ONLY)
    set(${name}_unit ${PROJECT_BINARY_DIR}/units/${name}.cpp)
    return(PROPAGATE library_sources ${name}_unit)
endfunction()

# It brings our namespace into the global one, which must not reach other files.
take_unit(c_api driver/api/c_api)
take_unit(seldom_run "${seldom_run}")
take_unit(builtins "builtins/(rows|matching|folding|hooks)/.+")
foreach(folder driver lint parser sema spirv ast support)
    take_unit(${folder} "${folder}/.+")
endforeach()

# The tables of built-ins are left. They stay apart, since each has short names of its own for its rows.
set(library_sources ${driver_unit} ${lint_unit} ${parser_unit} ${sema_unit} ${spirv_unit} ${builtins_unit}
                    ${library_sources} ${ast_unit} ${support_unit} ${seldom_run_unit} ${c_api_unit})
