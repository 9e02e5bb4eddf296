#include "spirv/code/code.h"

#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {
namespace {

// Beyond this the table would outgrow the processor's cache, and then the module itself.
constexpr size_t most_remembered_results = 16000;

// What the 8-bit and 16-bit storage capabilities allow without the arithmetic ones.
bool only_transfers(spv::Op opcode) {
    return opcode == spv::OpLoad || opcode == spv::OpCopyObject || opcode == spv::OpFConvert ||
           opcode == spv::OpSConvert || opcode == spv::OpUConvert;
}

bool can_contract(spv::Op opcode, Words operands) {
    return (opcode >= spv::OpSNegate && opcode <= spv::OpDot) ||
           (opcode == spv::OpExtInst && operands[1] == GLSLstd450Fma);
}

}  // namespace

Code::Code(Arena& arena, ModuleWriter& module, Types& types, Scope scope)
    : arena_(arena),
      module_(module),
      types_(types),
      scope_(scope),
      heads_(arena),
      bodies_(arena),
      pieces_(arena),
      region_is_live_(arena),
      computed_(arena, 512),
      loop_inputs_(arena) {}

Id& Code::look_up(spv::Op opcode, TypeId type, Words operands, Marks marks) {
    computed_.clear_if_over(most_remembered_results);
    return computed_.find(hash_instruction(opcode, type, operands), [&](Id known) {
        const IdFacts& facts = module_.facts(known);
        return facts.type == type && facts.marks == marks &&
               Instruction::at(&bodies_[facts.offset], true).is(opcode, operands);
    });
}

bool Code::dominates(Id result) const { return result != no_id && region_is_live_[module_.facts(result).region]; }

bool Code::is_reference_from_other_block(Id value) const {
    const IdFacts& facts = module_.facts(value);
    return facts.origin == Origin::Code && facts.offset < block_start_ && module_.facts(facts.type).is_reference;
}

MSPGLSL_FLATTENED Id Code::pure(spv::Op opcode, TypeId type, Words operands, Marks marks) {
    if (!is_open()) [[unlikely]] {
        return emit(opcode, type, operands);
    }
    Id& known = look_up(opcode, type, operands, marks);
    if (!dominates(known) || is_reference_from_other_block(known)) known = emit(opcode, type, operands, marks);
    return known;
}

Id Code::pure_in_block(spv::Op opcode, TypeId type, Words operands, Marks marks) {
    if (!is_open()) return emit(opcode, type, operands);
    Id& known = look_up(opcode, type, operands, marks);
    if (known == no_id || module_.facts(known).offset < block_start_) known = emit(opcode, type, operands, marks);
    return known;
}

Id Code::emit(spv::Op opcode, TypeId type, Words operands, Marks marks) {
    if (!is_open()) [[unlikely]] {
        return outside_blocks(opcode, type, operands);
    }
    if (annotation_ != Annotation::None) [[unlikely]] {
        annotate_before(opcode);
    }
    const Id id = module_.new_id({type, bodies_.size(), region_, Origin::Code, marks});
    uint32_t* words = bodies_.extend(3 + operands.size());
    *words++ = module_.first_word(opcode, 3 + operands.size());
    *words++ = type;
    *words++ = id;
    for (const uint32_t operand : operands) *words++ = operand;

    const ast::Scalars small = module_.facts(type).small_scalars;
    if (!small.empty() && !only_transfers(opcode)) module_.require_arithmetic(small);
    if (!marks.empty()) decorate(id, can_contract(opcode, operands) ? marks : marks - Mark::NoContraction);
    return id;
}

MSPGLSL_OUTLINED Id Code::outside_blocks(spv::Op opcode, TypeId type, Words operands) {
    if (is_at_module_scope()) {
        Path operation{opcode};
        operation.append(operands);
        return module_.intern(spv::OpSpecConstantOp, type, operation);
    }
    return type == types_.of(&ast::void_type) ? no_id : module_.intern(spv::OpUndef, type, {});
}

MSPGLSL_OUTLINED void Code::decorate(Id id, Marks marks) {
    if (marks.has(Mark::RelaxedPrecision)) module_.decorate(id, spv::DecorationRelaxedPrecision);
    if (marks.has(Mark::NoContraction)) module_.decorate(id, spv::DecorationNoContraction);
    if (marks.has(Mark::NonUniform)) {
        module_.require(spv::CapabilityShaderNonUniform);
        module_.decorate(id, spv::DecorationNonUniform);
    }
}

void Code::perform(spv::Op opcode, Words operands) {
    if (!is_open()) return;
    if (annotation_ != Annotation::None) [[unlikely]] {
        annotate_before(opcode);
    }
    uint32_t* words = bodies_.extend(1 + operands.size());
    *words++ = module_.first_word(opcode, 1 + operands.size());
    for (const uint32_t operand : operands) *words++ = operand;
}

void Code::terminate(spv::Op opcode, Words operands) {
    perform(opcode, operands);
    block_ = no_id;
}

void Code::open_block(Label label) {
    assert(!is_open());
    block_ = label;
    block_start_ = bodies_.size();
    if (annotator_ != nullptr) annotation_ = Annotation::ForNewBlock;
    perform(spv::OpLabel, {label});
}

MSPGLSL_OUTLINED void Code::annotate_before(spv::Op opcode) {
    if (opcode == spv::OpLabel || opcode == spv::OpPhi) return;
    // A block that only leads on belongs to no statement; the last line written may be of a branch not taken.
    const bool only_leads_on = opcode == spv::OpBranch || opcode == spv::OpUnreachable;
    if (std::exchange(annotation_, Annotation::None) == Annotation::Requested || !only_leads_on) annotator_->annotate();
}

uint32_t Code::enter_region() {
    region_is_live_.push_back(true);
    return std::exchange(region_, region_is_live_.size() - 1);
}

void Code::leave_region(uint32_t outer) { region_is_live_[std::exchange(region_, outer)] = false; }

Instruction Code::definition(Id id) const {
    const IdFacts& facts = module_.facts(id);
    // SPIRV-Cross does not declare the parts of gl_WorkGroupSize, so they must be extracted from it.
    if (facts.origin == Origin::Other || facts.marks.has(Mark::BuiltIn)) return {};
    return facts.origin == Origin::Code ? Instruction::at(&bodies_[facts.offset], true) : module_.global_definition(id);
}

void Code::patch(Id result, uint32_t operand, uint32_t word) {
    bodies_[module_.facts(result).offset + 3 + operand] = word;
}

void Code::reserve_for(size_t token_count) {
    heads_.reserve(256);
    bodies_.reserve(std::max<size_t>(4096, 4 * token_count));
    computed_.widen(token_count / 4);
}

void Code::begin_function(Id function, TypeId return_type, uint32_t control, TypeId function_type) {
    // The results of other functions are of no use, but clearing has to pay for itself.
    computed_.clear_if_over(computed_.capacity() / 8);
    first_changing_load_ = first_unwatched_load_ = no_id;
    first_loop_ = no_loop;
    head_start_ = heads_.size();
    body_start_ = block_start_ = bodies_.size();
    heads_.append(Words{module_.first_word(spv::OpFunction, 5), return_type, function, control, function_type});
    region_ = region_is_live_.size();
    region_is_live_.push_back(true);
}

Id Code::parameter(TypeId type, Marks marks) {
    const Id id = module_.new_id({.type = type});
    heads_.append(Words{module_.first_word(spv::OpFunctionParameter, 3), type, id});
    module_.require_arithmetic(module_.facts(type).small_scalars);
    decorate(id, marks);
    return id;
}

void Code::begin_body() {
    block_ = module_.new_label();
    heads_.append(Words{module_.first_word(spv::OpLabel, 2), block_});
}

Id Code::variable(TypeId pointer_type, Marks marks) {
    module_.note_local_variable();
    const Id id = module_.new_id({.type = pointer_type});
    heads_.append(Words{module_.first_word(spv::OpVariable, 4), pointer_type, id, spv::StorageClassFunction});
    decorate(id, marks);
    return id;
}

void Code::end_function() {
    leave_region(0);
    bodies_.push_back(module_.first_word(spv::OpFunctionEnd, 1));
    pieces_.push_back(heads_.from(head_start_));
    const bool may_need_copies =
        (first_loop_ != no_loop || first_unwatched_load_ != no_id) && !module_.has_handwritten_access();
    const uint32_t last_piece = may_need_copies ? copy_endangered_values() : body_start_;
    pieces_.push_back(bodies_.from(last_piece));
}

}  // namespace mspglsl::spirv
