// The two libraries behind one call. Each keeps one compiler, and sets its options up for every job.
#pragma once

#include <shaderc/shaderc.hpp>

#include "workload.h"

namespace mspglsl::bench {

class Ours {
public:
    explicit Ours(const Includer& includer) : includer_(includer) {}
    bool compile(const Job& job);

private:
    const Includer& includer_;
    Compiler compiler_;
};

class Peer {
public:
    explicit Peer(const Includer& includer) : includer_(includer) {}
    bool compile(const Job& job);

private:
    const Includer& includer_;
    shaderc::Compiler compiler_;
};

}  // namespace mspglsl::bench
