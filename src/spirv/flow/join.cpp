#include "spirv/flow/join.h"

#include "spirv/flow/control_flow.h"
#include "spirv/module/constants.h"

namespace mspglsl::spirv {

Join::Join(FlowTools& tools, Label label) : tools_(&tools), start_(tools.locals.begin_construct()), label_(label) {}

void Join::link(Label block, Id result, std::span<const Locals::Change> changes) {
    tools_->module.note_implied_code(changes.size());
    last_edge_ = tools_->arena.make<Edge>(last_edge_, block, result, changes);
    ++edge_count_;
}

void Join::add_edge(Id result) {
    if (tools_->code.is_open()) link(tools_->code.block(), result, tools_->locals.changes_since(start_));
}

void Join::add_edge_from_start(Label block, Id result) { link(block, result, {}); }

void Join::branch(Id result) {
    add_edge(result);
    tools_->code.terminate(spv::OpBranch, {label_});
}

void Join::try_flatten(Code::Point header, Id condition, Label true_block, const ast::Type* type) {
    if (edge_count_ != 2 || (type != nullptr && !type->is_void() && !type->is_scalar_or_vector())) return;
    for (const Edge* edge = last_edge_; edge != nullptr; edge = edge->previous) {
        for (const Locals::Change change : edge->changes) {
            if (!tools_->locals.type(change.index)->is_scalar_or_vector()) return;
        }
    }
    if (!tools_->code.try_flatten(header, label_)) return;
    condition_ = condition;
    true_block_ = true_block;
}

Id Join::merge(const ast::Type* type, Marks marks, Id default_result) {
    tools_->locals.end_construct(start_);
    if (condition_ == no_id) tools_->code.open_block(label_);
    if (is_reached()) {
        merge_locals();
    } else {
        tools_->code.terminate(spv::OpUnreachable);
    }
    return type == nullptr || type->is_void() ? no_id : merge_results(type, marks, default_result);
}

void Join::merge_and_retarget(Label next_label) {
    restart();
    tools_->code.open_block(std::exchange(label_, next_label));
    merge_locals();
    last_edge_ = nullptr;
    edge_count_ = 0;
}

// Fills a table with a row of phi operands for each local that some path changed.
void Join::merge_locals() {
    Locals& locals = tools_->locals;
    Vector<uint32_t>& row_of = tools_->row_of;
    Vector<uint32_t>& changed = tools_->changed;
    Vector<uint32_t>& operands = tools_->phi_operands;
    const size_t row_size = size_t{edge_count_} * 2;
    size_t column = row_size;
    for (const Edge* edge = last_edge_; edge != nullptr; edge = edge->previous) {
        column -= 2;
        for (const auto [index, value] : edge->changes) {
            uint32_t& row = row_of.grown_to(index);
            if (row == 0) {
                tools_->module.note_implied_code(row_size);
                changed.push_back(index);
                row = changed.size();
                uint32_t* end = operands.extend(row_size) + row_size;
                for (const Edge* each = last_edge_; each != nullptr; each = each->previous) {
                    *--end = each->block;
                    *--end = locals.current(index);
                }
            }
            operands[(row - 1) * row_size + column] = value;
        }
    }
    for (const uint32_t index : changed) {
        const std::span<uint32_t> row = operands.from((std::exchange(row_of[index], 0) - 1) * row_size).first(row_size);
        locals.write(index, phi(locals.type(index), row, locals.marks(index)));
    }
    changed.clear();
    operands.clear();
}

Id Join::merge_results(const ast::Type* type, Marks marks, Id default_result) {
    if (!is_reached()) return tools_->constants.undefined(tools_->types.of(type));
    Vector<uint32_t>& operands = tools_->phi_operands;
    for (const Edge* edge = last_edge_; edge != nullptr; edge = edge->previous) {
        operands.append(Words{edge->result != no_id ? edge->result : default_result, edge->block});
    }
    const Id result = phi(type, operands.all(), marks);
    operands.clear();
    return result;
}

// `operands` are pairs of a value, which is no_id if undefined, and a block.
Id Join::phi(const ast::Type* type, std::span<uint32_t> operands, Marks marks) {
    bool all_agree = true;
    for (size_t at = 2; at < operands.size(); at += 2) all_agree = all_agree && operands[at] == operands[0];
    if (all_agree) return Id(operands[0]);
    for (uint32_t& operand : operands) {
        if (Id(operand) == no_id) operand = tools_->constants.undefined(tools_->types.of(type));
    }
    if (condition_ == no_id) return tools_->code.emit(spv::OpPhi, type, operands, marks);
    const size_t if_true = operands[1] == true_block_ ? 0 : 2;
    return tools_->values.select(type, condition_, Id(operands[if_true]), Id(operands[2 - if_true]), marks);
}

}  // namespace mspglsl::spirv
