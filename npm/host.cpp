// JavaScript cannot make a pointer to a function, so the module gives it one to the includer that it imports.
#include <mspglsl/c_api.h>

extern "C" {

[[clang::import_module("host"), clang::import_name("include")]] void host_include(void* user_data, const char* name,
                                                                                  const char* including_file,
                                                                                  bool angled,
                                                                                  mspglsl_included_file* answer);

mspglsl_includer mspglsl_host_includer() { return host_include; }
}
