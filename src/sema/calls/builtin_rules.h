// What a call of a built-in function must meet beyond its signature: which arguments are constant and in what range,
// which memory they lie in, and where the call may stand.
#pragma once

#include "builtins/rows/signature.h"
#include "sema/calls/atomic_images.h"
#include "sema/calls/call_graph.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class BuiltinRules {
public:
    explicit BuiltinRules(UnitState& unit)
        : unit_(unit), atomic_images_(unit), location_uses_(unit.arena), biases_(unit.arena) {}

    // False if it reported an error.
    bool check(const ast::BuiltinCall& call);

    // Makes the checks that need every global, execution mode and call.
    void finish(const ast::Shader& shader, const CallGraph& graph);

    [[nodiscard]] AtomicImages& atomic_images() { return atomic_images_; }
    [[nodiscard]] bool uses_interlock() const { return interlock_ != Interlock::Unused; }

    // For the hooks.
    [[nodiscard]] Diagnostics& diagnostics() const { return unit_.diagnostics; }
    [[nodiscard]] const ast::Dialect& dialect() const { return unit_.dialect; }
    void require_derivatives(Location location, std::string_view feature);
    void check_interlock(const ast::BuiltinCall& call, bool begins);

private:
    enum class Interlock : uint8_t { Unused, Begun, Ended };

    struct LocationUse {
        const ast::Constant* location;
        ast::Storage storage;
        bool stays_number;
    };

    void check_argument(const ast::BuiltinCall& call, size_t index, builtins::Pattern parameter);
    bool require_constant(const ast::BuiltinCall& call, size_t index, ast::Constness at_most);
    void check_range(const ast::Expression& argument, std::string_view what, int64_t least, int64_t most);
    void check_memory(const ast::BuiltinCall& call, const ast::Expression& argument);
    void check_interpolant(const ast::BuiltinCall& call, const ast::Expression& argument);
    void check_offset(const ast::BuiltinCall& call, size_t index);

    void check_family(const ast::BuiltinCall& call);
    void check_sampling(const ast::BuiltinCall& call, const builtins::Signature& signature);
    void check_storage_image(const ast::BuiltinCall& call);
    void check_placement(const ast::BuiltinCall& call, std::string_view where);

    UnitState& unit_;
    AtomicImages atomic_images_;
    Vector<LocationUse> location_uses_;
    Vector<Use> biases_;  // in a stage with workgroups, where they need derivatives
    Interlock interlock_ = Interlock::Unused;
    Location interlock_start_ = Location::None;
    Location derivative_use_ = Location::None;
};

}  // namespace mspglsl::sema
