// What holds for the stage as a whole: execution modes, the workgroup size, and the lengths of per-vertex arrays.
#pragma once

#include "builtins/rows/lookup.h"
#include "sema/interface/qualification.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class StageLayout {
public:
    explicit StageLayout(UnitState& unit);

    // Applies the qualifiers of the whole stage in a declaration.
    void apply(const Qualification& qualification, builtins::ModeSite site);
    void add_explicit_mode(const ast::SpirvAnnotation& mode) { explicit_modes_.push_back(mode); }
    // Adds it once.
    void add_mode(ast::ExecutionMode mode);

    // Sizes the dimension for vertices or primitives, now or when the layout comes, or checks the size that it has.
    void size_array(ast::Variable& variable, builtins::ArraySource source);

    // Null until a size is declared.
    ast::Expression* workgroup_size(Location location);

    // Adds the defaults, and reports what the stage must declare and has not.
    void finish(ast::Shader& shader, bool uses_interlock, Location end);

private:
    struct Setting {
        const builtins::LayoutRow* row = nullptr;
        uint32_t number = ast::unset;
    };

    struct SizedArray {
        ast::Variable* variable;
        builtins::ArraySource source;
    };

    struct Axis {
        uint32_t size = 0;  // until it is declared
        ast::Variable* specialization = nullptr;
    };

    const builtins::LayoutRow* choose_row(const StageQualifier& qualifier, builtins::ModeSite site);
    void set_mode(const builtins::LayoutRow& row, uint32_t number, Location location);
    void set_axis(const builtins::LayoutRow& row, uint32_t number, Location location);
    [[nodiscard]] uint32_t length_from(builtins::ArraySource source) const;
    void impose_length(const SizedArray& array, Location location);
    void require_setting(builtins::ModeGroup group, ast::Stages stages, std::string_view example, Location end);
    void pass_primitive_through();
    void add_defaults(bool uses_interlock);
    [[nodiscard]] const Setting& setting(builtins::ModeGroup group) const {
        return settings_[static_cast<size_t>(group)];
    }

    UnitState& unit_;
    std::array<Setting, static_cast<size_t>(builtins::ModeGroup::Views) + 1> settings_{};
    std::array<Axis, 3> axes_{};
    std::array<uint32_t, 3> tile_rate_{1, 1, 1};
    const builtins::LayoutRow* tile_rate_row_ = nullptr;
    bool has_workgroup_size_ = false;
    Vector<ast::ExecutionMode> modes_;
    Vector<ast::SpirvAnnotation> explicit_modes_;
    Vector<SizedArray> waiting_;  // for the layout that gives their length
};

}  // namespace mspglsl::sema
