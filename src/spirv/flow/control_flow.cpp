#include "spirv/flow/control_flow.h"

#include "spirv/module/constants.h"
#include "spirv/module/decorations.h"

namespace mspglsl::spirv {

void ControlFlow::enter() {
    if (open_header_ != nullptr) open_header_->end_header();
    if (++depth_ > limits::control_flow_nesting) module.fail("control flow that is nested more than 1023 deep");
}

bool ControlFlow::strip_negation(Id& condition) const {
    if (values.simplifier() == nullptr) return false;
    const auto [opcode, operands] = code.definition(condition);
    if (opcode == spv::OpLogicalNot) condition = Id(operands[0]);
    return opcode == spv::OpLogicalNot;
}

void ControlFlow::jump_if(Id condition, ast::JumpKind jump) {
    if (!code.is_open()) return;
    Join& target = target_of(jump);
    const Label next = module.new_label();
    target.add_edge();
    const bool is_negated = strip_negation(condition);
    code.terminate(spv::OpBranchConditional,
                   {condition, is_negated ? next : target.label(), is_negated ? target.label() : next});
    code.open_block(next);
}

void ControlFlow::end_invocation(spv::Op opcode, Words operands) {
    if (continue_depth_ > 0 && code.is_open())
        module.fail("a call that never returns in the step of a 'for' or the condition of a 'do'");
    code.terminate(opcode, operands);
}

Selection::Selection(ControlFlow& flow, Id condition, Arms arms, Id result_without_arm, uint32_t control)
    : flow_(&flow), join_(flow) {
    Code& code = flow.code;
    flow.enter();
    if (!code.is_open()) return;
    labels_[0] = flow.module.new_label();
    labels_[1] = arms == Arms::Both ? flow.module.new_label() : join_.label();
    if (arms != Arms::Both) join_.add_edge(result_without_arm);
    const size_t if_true = (arms == Arms::IfFalse) != flow.strip_negation(condition) ? 1 : 0;
    if (flow.values.simplifier() != nullptr && (control & spv::SelectionControlDontFlattenMask) == 0) {
        flat_condition_ = condition;
        true_block_ = labels_[if_true] == join_.label() ? code.block() : labels_[if_true];
        header_ = code.point();
    }
    code.perform(spv::OpSelectionMerge, {join_.label(), control});
    code.terminate(spv::OpBranchConditional, {condition, labels_[if_true], labels_[1 - if_true]});
}

void Selection::begin_arm() {
    outer_region_ = flow_->code.enter_region();
    if (const Label label = labels_[next_arm_++]; label != no_id) flow_->code.open_block(label);
}

void Selection::end_arm(Id result) {
    join_.branch(result);
    join_.restart();
    flow_->code.leave_region(outer_region_);
}

Id Selection::merge(const ast::Type* type, Marks marks, Id default_result) {
    flow_->leave();
    if (flat_condition_ != no_id) join_.try_flatten(header_, flat_condition_, true_block_, type);
    return join_.merge(type, marks, default_result);
}

Loop::Loop(ControlFlow& flow, Words written, const ast::Hints* hints)
    : flow_(flow), hints_(hints), header_(flow.module.new_label()), continue_label_(flow.module.new_label()) {
    Code& code = flow.code;
    flow.enter();
    entry_ = code.block();
    code.terminate(spv::OpBranch, {header_});
    code.open_block(header_);
    code.note_loop();
    outer_region_ = code.enter_region();

    phis_ = flow.arena.array<Locals::Change>(written.size());
    for (size_t index = 0; index < written.size(); ++index) {
        const uint32_t slot = written[index];
        phis_[index] = {slot, carry(flow.locals.type(slot), flow.locals.read(slot), flow.locals.marks(slot))};
        flow.locals.write(slot, phis_[index].value);
    }
    break_.emplace(flow);
    flow.set_open_header(this);
}

// Until `pass_on`, it is right for a loop that never repeats.
Id Loop::carry(const ast::Type* type, Id initial, Marks marks) {
    return flow_.code.emit(spv::OpPhi, type, {initial, entry_, initial, continue_label_}, marks);
}

void Loop::pass_on(Id carried, Id next) {
    flow_.code.patch(carried, 2, next);
    flow_.code.patch(carried, 3, flow_.code.block());
}

void Loop::declare_merge() {
    Operands operands{break_->label(), continue_label_, hints_ != nullptr ? hints_->control : 0};
    if (hints_ != nullptr) {
        operands.append(hints_->parameters);
        flow_.module.require(hints_->capability);
    }
    flow_.code.perform(spv::OpLoopMerge, operands);
    flow_.set_open_header(nullptr);
    is_header_open_ = false;
}

void Loop::end_header() {
    declare_merge();
    const Label next = flow_.module.new_label();
    flow_.code.terminate(spv::OpBranch, {next});
    flow_.code.open_block(next);
}

bool Loop::is_always_true(Id condition) const { return condition == no_id || flow_.constants.word_of(condition) == 1U; }

void Loop::leave_unless(Id condition) {
    Selection test(flow_, condition, Selection::Arms::IfFalse);
    test.begin_arm();
    break_->branch();
    test.end_arm();
    test.merge();
}

void Loop::branch_or_leave(Id condition, Label target) {
    if (is_always_true(condition)) {
        flow_.code.terminate(spv::OpBranch, {target});
        return;
    }
    break_->add_edge();
    flow_.code.terminate(spv::OpBranchConditional, {condition, target, break_->label()});
}

void Loop::begin_body(Id condition) {
    Code& code = flow_.code;
    // After a header without a test, SPIRV-Cross would take a bare branch out for the condition of a `while`, and lose
    // the phis on that edge.
    const bool header_tests = is_header_open_ && !is_always_true(condition);
    if (is_header_open_) {
        declare_merge();
        const Label body = flow_.module.new_label();
        branch_or_leave(condition, body);
        code.open_block(body);
    } else if (code.is_open() && !is_always_true(condition)) {
        leave_unless(condition);
    }
    continue_.emplace(flow_, continue_label_);
    outer_targets_ = flow_.set_targets({&*break_, &*continue_, header_tests});
    header_region_ = code.enter_region();
}

void Loop::begin_continue() {
    Code& code = flow_.code;
    continue_->branch();
    code.leave_region(header_region_);
    flow_.set_targets(outer_targets_);
    flow_.enter_continue();
    if (continue_->is_reached()) {
        continue_->merge();
    } else {
        code.open_block(continue_label_);
        code.terminate(spv::OpBranch, {header_});
    }
}

// Where a phi takes an earlier one's value, SPIRV-Cross needs a temporary. It declares that only once, though it may
// write a case of a switch twice.
Id Loop::next_value(uint32_t slot, Id phi) {
    const Id value = flow_.locals.read(slot);
    if (!flow_.is_in_switch() || value < phis_.front().value || value >= phi) return value;
    return flow_.code.emit(spv::OpCopyObject, flow_.locals.type(slot), {value}, flow_.locals.marks(slot));
}

void Loop::end(Id condition) {
    if (flow_.code.is_open()) {
        for (const auto [index, phi] : phis_) pass_on(phi, next_value(index, phi));
        branch_or_leave(condition, header_);
    }
    flow_.code.leave_region(outer_region_);
    flow_.leave_continue();
    flow_.leave();
    break_->merge();
}

bool starts_case(const ast::Switch& node, size_t index) {
    const auto is_label = [&](size_t at) { return node.body[at]->kind == ast::StatementKind::Case; };
    return is_label(index) && (index == 0 || !is_label(index - 1));
}

Switch::Switch(ControlFlow& flow) : flow_(flow), break_(flow) {
    flow.enter();
    flow.enter_switch();
    outer_targets_ = flow.set_targets({&break_, flow.targets().of_continue, false});
}

void Switch::branch(Id selector, const ast::Switch& node) {
    Vector<Label> labels(flow_.arena);
    Vector<uint32_t> operands(flow_.arena);
    operands.append(Words{selector, break_.label()});
    for (size_t index = 0; index < node.body.size(); ++index) {
        const auto* label = ast::try_as<ast::Case>(node.body[index]);
        if (label == nullptr) continue;
        if (starts_case(node, index)) labels.push_back(flow_.module.new_label());
        if (label->value == nullptr) {
            operands[1] = labels.back();
        } else {
            append_literal(operands, *label->value);
            operands.push_back(labels.back());
        }
    }
    // SPIRV-Cross makes a loop of a switch that has only a default, and a `continue` in it then misses its own loop.
    if (operands.size() == 2) {
        operands.push_back(0);
        if (ast::width_of(node.selector->type->scalar) == 64) operands.push_back(0);
        operands.push_back(labels[0]);
    }
    labels.push_back(Label(no_id));
    labels_ = labels.all();
    case_.emplace(flow_, labels_.front());

    header_ = flow_.code.block();
    if (operands[1] == break_.label()) break_.add_edge();
    flow_.code.perform(spv::OpSelectionMerge, {break_.label(), node.hints != nullptr ? node.hints->control : 0});
    flow_.code.terminate(spv::OpSwitch, operands.all());
}

void Switch::begin_case() {
    case_->add_edge_from_start(header_);
    case_->branch();
    if (outer_region_) flow_.code.leave_region(*outer_region_);
    outer_region_ = flow_.code.enter_region();
    labels_ = labels_.subspan(1);
    case_->merge_and_retarget(labels_.front());
}

void Switch::end() {
    break_.branch();
    if (outer_region_) flow_.code.leave_region(*outer_region_);
    flow_.set_targets(outer_targets_);
    flow_.leave_switch();
    flow_.leave();
    break_.merge();
}

}  // namespace mspglsl::spirv
