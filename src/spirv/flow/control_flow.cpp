#include "spirv/flow/control_flow.h"

#include "spirv/module/constants.h"
#include "spirv/module/decorations.h"

namespace mspglsl::spirv {

void ControlFlow::enter() {
    if (open_header_ != nullptr) open_header_->end_header();
    if (++depth_ > limits::control_flow_nesting)
        context_.module.fail("control flow that is nested more than 1023 deep");
}

void ControlFlow::jump_if(Id condition, ast::JumpKind jump) {
    if (!context_.code.is_open()) return;
    Join& target = target_of(jump);
    const Id next = context_.module.new_id();
    target.add_edge();
    context_.code.terminate(spv::OpBranchConditional, {condition, target.label(), next});
    context_.code.open_block(next);
}

void ControlFlow::end_invocation(spv::Op opcode, Words operands) {
    if (continue_depth_ > 0 && context_.code.is_open())
        context_.module.fail("a call that never returns in the step of a 'for' or the condition of a 'do'");
    context_.code.terminate(opcode, operands);
}

Selection::Selection(const Context& context, Id condition, Arms arms, Id result_without_arm, uint32_t control)
    : context_(&context), join_(context) {
    Code& code = context.code;
    context.flow.enter();
    if (!code.is_open()) return;
    labels_[0] = context.module.new_id();
    labels_[1] = arms == Arms::Both ? context.module.new_id() : join_.label();
    if (arms != Arms::Both) join_.add_edge(result_without_arm);
    const size_t if_true = arms == Arms::IfFalse ? 1 : 0;
    code.perform(spv::OpSelectionMerge, {join_.label(), control});
    code.terminate(spv::OpBranchConditional, {condition, labels_[if_true], labels_[1 - if_true]});
}

void Selection::begin_arm() {
    outer_region_ = context_->code.enter_region();
    if (const Id label = labels_[next_arm_++]; label != no_id) context_->code.open_block(label);
}

void Selection::end_arm(Id result) {
    join_.branch(result);
    join_.restart();
    context_->code.leave_region(outer_region_);
}

Id Selection::merge(const ast::Type* type, Marks marks, Id default_result) {
    context_->flow.leave();
    return join_.merge(type, marks, default_result);
}

Loop::Loop(const Context& context, std::span<ast::Variable* const> written, const ast::Hints* hints)
    : context_(context), hints_(hints), header_(context.module.new_id()), continue_label_(context.module.new_id()) {
    Code& code = context.code;
    context.flow.enter();
    entry_ = code.block();
    code.terminate(spv::OpBranch, {header_});
    code.open_block(header_);
    code.note_call_or_loop();
    outer_region_ = code.enter_region();

    phis_ = context.workspace.arena.array<Locals::Change>(written.size());
    size_t count = 0;
    for (const ast::Variable* variable : written) {
        if (!context.locals.has(variable->index)) continue;
        const Id phi = carry(variable->type, context.locals.read(variable->index),
                             marks_of(variable->type, variable->qualifiers.precision));
        context.locals.write(variable->index, phi);
        phis_[count++] = {variable->index, phi};
    }
    phis_ = phis_.first(count);
    break_.emplace(context);
    context.flow.set_open_header(this);
}

// Until `pass_on`, it is right for a loop that never repeats.
Id Loop::carry(const ast::Type* type, Id initial, Marks marks) {
    return context_.code.emit(spv::OpPhi, type, {initial, entry_, initial, continue_label_}, marks);
}

void Loop::pass_on(Id carried, Id next) {
    context_.code.patch(carried, 2, next);
    context_.code.patch(carried, 3, context_.code.block());
}

void Loop::declare_merge() {
    Operands operands{break_->label(), continue_label_, hints_ != nullptr ? hints_->control : 0};
    if (hints_ != nullptr) operands.append(hints_->parameters);
    context_.code.perform(spv::OpLoopMerge, operands);
    context_.flow.set_open_header(nullptr);
    is_header_open_ = false;
}

void Loop::end_header() {
    declare_merge();
    const Id next = context_.module.new_id();
    context_.code.terminate(spv::OpBranch, {next});
    context_.code.open_block(next);
}

void Loop::branch_or_leave(Id condition, Id target) {
    if (condition == no_id || context_.constants.word_of(condition) == 1U) {
        context_.code.terminate(spv::OpBranch, {target});
        return;
    }
    break_->add_edge();
    context_.code.terminate(spv::OpBranchConditional, {condition, target, break_->label()});
}

void Loop::begin_body(Id condition) {
    Code& code = context_.code;
    if (is_header_open_) declare_merge();
    if (code.is_open()) {
        const Id body = context_.module.new_id();
        branch_or_leave(condition, body);
        code.open_block(body);
    }
    continue_.emplace(context_, continue_label_);
    outer_targets_ = context_.flow.set_targets({&*break_, &*continue_, true});
    header_region_ = code.enter_region();
}

void Loop::begin_continue() {
    Code& code = context_.code;
    continue_->branch();
    code.leave_region(header_region_);
    context_.flow.set_targets(outer_targets_);
    context_.flow.enter_continue();
    if (continue_->is_reached()) {
        continue_->merge();
    } else {
        code.open_block(continue_label_);
        code.terminate(spv::OpBranch, {header_});
    }
}

void Loop::end(Id condition) {
    if (context_.code.is_open()) {
        for (const auto [index, phi] : phis_) pass_on(phi, context_.locals.read(index));
        branch_or_leave(condition, header_);
    }
    context_.code.leave_region(outer_region_);
    context_.flow.leave_continue();
    context_.flow.leave();
    break_->merge();
}

bool starts_case(const ast::Switch& node, size_t index) {
    const auto is_label = [&](size_t at) { return node.body[at]->kind == ast::StatementKind::Case; };
    return is_label(index) && (index == 0 || !is_label(index - 1));
}

Switch::Switch(const Context& context) : context_(context), break_(context) {
    context.flow.enter();
    outer_targets_ = context.flow.set_targets({&break_, context.flow.targets().of_continue, false});
}

void Switch::branch(Id selector, const ast::Switch& node) {
    Vector<Id> labels(context_.workspace.arena);
    Vector<uint32_t> operands(context_.workspace.arena);
    operands.append(Words{selector, break_.label()});
    for (size_t index = 0; index < node.body.size(); ++index) {
        const auto* label = ast::try_as<ast::Case>(node.body[index]);
        if (label == nullptr) continue;
        if (starts_case(node, index)) labels.push_back(context_.module.new_id());
        if (label->value == nullptr) {
            operands[1] = labels.back();
        } else {
            append_literal(operands, *label->value);
            operands.push_back(labels.back());
        }
    }
    labels.push_back(no_id);
    labels_ = labels.all();
    case_.emplace(context_, labels_.front());

    header_ = context_.code.block();
    if (operands[1] == break_.label()) break_.add_edge();
    context_.code.perform(spv::OpSelectionMerge, {break_.label(), node.hints != nullptr ? node.hints->control : 0});
    context_.code.terminate(spv::OpSwitch, operands.all());
}

void Switch::begin_case() {
    case_->add_edge_from_start(header_);
    case_->branch();
    if (outer_region_) context_.code.leave_region(*outer_region_);
    outer_region_ = context_.code.enter_region();
    labels_ = labels_.subspan(1);
    case_->merge_and_retarget(labels_.front());
}

void Switch::end() {
    break_.branch();
    if (outer_region_) context_.code.leave_region(*outer_region_);
    context_.flow.set_targets(outer_targets_);
    context_.flow.leave();
    break_.merge();
}

}  // namespace mspglsl::spirv
