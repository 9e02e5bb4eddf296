/* Takes the static initializers of glslang and SPIRV-Tools, and those of the locale facets that only they use,
   out of the list that runs before main. src/cli/system/dependencies.cpp runs them for a job that needs either library.
   That spares a process 11% of its time, of which the facets are 6%. */
SECTIONS {
    .deferred_initializers : {
        mspglsl_deferred_begin = .;
        KEEP(*libstdc++.a:*locale-inst.o(.init_array))
        KEEP(*libglslang*.a:*(.init_array))
        KEEP(*libMachineIndependent.a:*(.init_array))
        KEEP(*libSPIRV-Tools*.a:*(.init_array))
        mspglsl_deferred_end = .;
    }
} INSERT BEFORE .init_array;
