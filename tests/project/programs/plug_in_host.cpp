// Loads the plug-in that it is given, and itself uses the component with glslang's preprocessor.
#include <dlfcn.h>

#include <cstdio>

#include "mspglsl/glslang.h"

int main(int argc, char** argv) {
    const char* text = "#version 450\nvoid main() {}\n";
    void* plug_in = argc == 2 ? dlopen(argv[1], RTLD_NOW) : nullptr;
    if (plug_in == nullptr) return 1;
    const auto count = reinterpret_cast<int (*)(const char*)>(dlsym(plug_in, "count_working_compilers"));
    mspglsl::Options options;
    mspglsl::use_glslang_preprocessor(options);
    const bool works = mspglsl::Compiler().compile({"a.comp", text}, options).success;
    std::printf("%d compilers in the plug-in, %d in the host\n", count(text), works ? 1 : 0);
}
