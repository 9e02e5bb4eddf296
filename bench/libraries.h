// mspglsl and libshaderc behind one call. Each keeps one compiler, and sets its options up for every job.
#pragma once

#include <functional>

#include "workload.h"

namespace mspglsl::bench {

using Words = std::vector<std::uint32_t>;

/// Gives the module, which is empty if the job fails.
using Library = std::function<Words(const Job&, const Workload&)>;

/// One release of shaderc.
struct Peer {
    /// Has `bin/glslc` and `lib/libshaderc.so`. Empty for the system's release.
    std::string prefix;

    [[nodiscard]] std::string glslc() const { return prefix.empty() ? "glslc" : prefix + "/bin/glslc"; }
};

/// The compiler is made in the first call, so that the first call's time has all that an engine pays.
Library our_library();
Library library_of(const Peer& peer);
/// Ours comes first.
std::vector<Library> all_libraries(const std::vector<Peer>& peers);

/// The one with the most text after preprocessing.
const Job& largest_job(const Workload& workload);

/// Gives each job the plainest settings under which all libraries accept it, and drops the jobs that have none.
void settle(Workload& workload, const std::vector<Library>& libraries);

}  // namespace mspglsl::bench
