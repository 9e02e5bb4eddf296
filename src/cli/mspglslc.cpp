// mspglslc: the compiler behind glslc's command line.
#include "cli/dialect.h"

int main(int argc, char** argv) { mspglsl::cli::run_program(mspglsl::cli::glslc::dialect, argc, argv); }
