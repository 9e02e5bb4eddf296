#include "spirv/code/values.h"

#include "builtins/extensions/long_vector.h"
#include "spirv/code/conversions.h"

namespace mspglsl::spirv {
namespace {

// How far back the origin of a part is sought, so that long chains of partial stores take linear time.
constexpr unsigned max_trace = 16;

// How many lanes, from the first, have its source.
size_t run_length(std::span<const Lane> lanes) {
    size_t length = 1;
    while (length < lanes.size() && lanes[length].source == lanes[0].source) ++length;
    return length;
}

// Whether the lanes start with all of one value, in order.
bool starts_with_whole(std::span<const Lane> lanes) {
    const size_t size = lanes[0].source_size;
    if (size > lanes.size()) return false;
    for (size_t index = 0; index < size; ++index) {
        if (lanes[index].source != lanes[0].source || lanes[index].component != index) return false;
    }
    return true;
}

bool has_only_wholes(std::span<const Lane> lanes) {
    while (!lanes.empty() && starts_with_whole(lanes)) lanes = lanes.subspan(lanes[0].source_size);
    return lanes.empty();
}

}  // namespace

uint32_t part_count(const ast::Type* type) {
    if (type->is_struct()) return static_cast<uint32_t>(type->members().size());
    return type->is_array() ? type->length : type->columns;
}

Values::Values(ModuleWriter& module, Types& types, Constants& constants, Code& code, Simplifier* simplifier)
    : module_(module), types_(types), constants_(constants), code_(code), simplifier_(simplifier) {}

uint8_t Values::size_of(Id vector) const {
    const Instruction type = module_.global_definition(module_.facts(vector).type);
    return type.opcode == spv::OpTypeVector && type.operands[1] <= 4 ? static_cast<uint8_t>(type.operands[1]) : 1;
}

Id Values::splat(const ast::Type* type, Id scalar, Marks marks) {
    if (type->is_scalar()) return scalar;
    if (type->is_long_vector()) return splat_long(type, scalar, marks);
    const std::array<uint32_t, 4> parts{scalar, scalar, scalar, scalar};
    return assemble(types_.of(type), std::span(parts.data(), type->is_vector() ? type->rows : 1), marks);
}

Id Values::splat_long(const ast::Type* type, Id scalar, Marks marks) {
    using namespace builtins::tables::long_vector;
    if (module_.facts(scalar).is_constant()) return constants_.repeated(type, scalar);
    if (!type->is_specialized_vector()) {
        module_.note_implied_code(type->length);
        return assemble(types_.of(type), std::span<const uint32_t>(std::vector<uint32_t>(type->length, scalar)), marks);
    }
    module_.require(CapabilityReplicatedCompositesEXT);
    return code_.pure(OpCompositeConstructReplicateEXT, type, {scalar}, marks);
}

Id Values::assemble(TypeId type, Words parts, Marks marks) {
    const bool is_constant =
        std::all_of(parts.begin(), parts.end(), [&](uint32_t part) { return module_.facts(part).is_constant(); });
    if (is_constant) return constants_.composite(type, parts);
    const Id whole = simplifier_ != nullptr ? whole_of(type, parts, marks) : no_id;
    return whole != no_id ? whole : code_.pure(spv::OpCompositeConstruct, type, parts, marks);
}

// The value that the parts were all extracted from, each from its own place; or no_id.
Id Values::whole_of(TypeId type, Words parts, Marks marks) {
    const Words first = code_.definition(Id(parts[0])).operands;
    for (size_t index = 0; index < parts.size(); ++index) {
        const auto [opcode, operands] = code_.definition(Id(parts[index]));
        if (opcode != spv::OpCompositeExtract || operands.back() != index ||
            !std::equal(operands.begin(), operands.end() - 1, first.begin(), first.end() - 1))
            return no_id;
    }
    const Words path = first.subspan(1, first.size() - 2);
    TypeId found = module_.facts(first[0]).type;
    for (const uint32_t index : path) {
        const auto [opcode, operands] = module_.global_definition(found);
        found = TypeId(operands[opcode == spv::OpTypeStruct ? index : 0]);
    }
    if (found != type) return no_id;
    Path copy;
    copy.append(path);
    return extract_path(type, Id(first[0]), copy, marks);
}

Id Values::construct(const ast::Type* type, Words parts, Marks marks) {
    if (!type->is_scalar_or_vector()) return assemble(types_.of(type), parts, marks);
    Lanes lanes(type->rows);
    for (const uint32_t part : parts) add_lanes(lanes, Id(part), ast::basic_type(type->scalar, size_of(Id(part))));
    return gather(type, lanes.all(), marks);
}

// The same scalar, as near to where it was computed as the instructions tell.
Lane Values::traced(Lane lane) const {
    const auto within = [&](Words parts, uint32_t component) {
        for (const uint32_t word : parts) {
            const Id part(word);
            const uint8_t size = size_of(part);
            if (component < size) return Lane{part, static_cast<uint8_t>(component), size};
            component -= size;
        }
        return lane;
    };
    for (unsigned step = 0; step < max_trace && lane.source_size > 1; ++step) {
        const auto [opcode, operands] = code_.definition(lane.source);
        switch (opcode) {
        case spv::OpConstantComposite:
        case spv::OpSpecConstantComposite:
        case spv::OpCompositeConstruct: lane = within(operands, lane.component); break;
        case spv::OpVectorShuffle: lane = within(operands.first(2), operands[2 + lane.component]); break;
        case spv::OpCompositeInsert:
            lane = operands[2] == lane.component ? Lane{Id(operands[0]), 0, 1}
                                                 : Lane{Id(operands[1]), lane.component, lane.source_size};
            break;
        default: return lane;
        }
    }
    return lane;
}

// A part of a matrix or aggregate that already is a value of its own, or no_id.
Id Values::known_part(Id composite, uint32_t index) const {
    for (unsigned step = 0; step < max_trace; ++step) {
        const auto [opcode, operands] = code_.definition(composite);
        switch (opcode) {
        case spv::OpConstantComposite:
        case spv::OpSpecConstantComposite:
        case spv::OpCompositeConstruct: return index < operands.size() ? Id(operands[index]) : no_id;
        case spv::OpCompositeInsert:
            if (operands[2] == index) return Id(operands[0]);
            composite = Id(operands[1]);
            break;
        default: return no_id;
        }
    }
    return no_id;
}

Id Values::extract_path(TypeId type, Id composite, Words indices, Marks marks) {
    for (; !indices.empty(); indices = indices.subspan(1)) {
        if (const uint8_t size = size_of(composite); size > 1) {
            const Lane lane = traced({composite, static_cast<uint8_t>(indices[0]), size});
            if (lane.source_size == 1) return lane.source;
            return code_.pure(spv::OpCompositeExtract, type, {lane.source, lane.component}, marks);
        }
        const Id part = known_part(composite, indices[0]);
        if (part == no_id) break;
        composite = part;
    }
    if (indices.empty()) return composite;
    if (simplifier_ != nullptr) {
        if (const Id part = extract_from_source(type, composite, indices, marks); part != no_id) return part;
    }
    Path path;
    path.push_back(composite);
    path.append(indices);
    return code_.pure(spv::OpCompositeExtract, type, path, marks);
}

// A part of a part, or of a copy, is one of the original. Gives no_id for any other composite.
Id Values::extract_from_source(TypeId type, Id composite, Words indices, Marks marks) {
    const auto [opcode, operands] = code_.definition(composite);
    if (opcode == spv::OpUndef) return constants_.undefined(type);
    const spv::Op kind = module_.global_definition(type).opcode;
    const bool has_one_form = kind != spv::OpTypeStruct && kind != spv::OpTypeArray;
    if (opcode == spv::OpConstantNull && kind != spv::OpTypePointer) return constants_.null(type);
    if (opcode != spv::OpCompositeExtract && !(opcode == spv::OpCopyLogical && has_one_form)) return no_id;
    Path path;
    path.append(operands);
    path.append(indices);
    return code_.pure(spv::OpCompositeExtract, type, path, marks);
}

// glslang all but never emits OpCompositeInsert, and its readers get two uses of it wrong:
// - spirv-opt takes an insert for dead if its result is only inserted into an array.
// - SPIRV-Cross changes the old value in place, though a call that it has put off, or the next iteration of a loop,
//   has yet to read it. It does copy a phi, a parameter or a constant first.
bool Values::can_insert_into(const ast::Type* type, Id composite) const {
    if (type->is_array()) return false;
    return type->is(ast::TypeKind::Cooperative) || type->is_long_vector() || !code_.precedes_call_or_loop(composite) ||
           code_.definition(composite).opcode == spv::OpPhi;
}

Id Values::with_part(const ast::Type* type, Id composite, uint32_t index, Id part, Marks marks) {
    // A vector whose components are all at hand is built from them, which leaves the earlier insertions unused.
    bool has_all_parts = simplifier_ != nullptr && type->is_vector();
    for (uint8_t row = 0; has_all_parts && row < type->rows; ++row)
        has_all_parts = row == index || traced({composite, row, type->rows}).source_size == 1;
    if (!has_all_parts && can_insert_into(type, composite))
        return code_.pure(spv::OpCompositeInsert, type, {part, composite, index}, marks);
    if (type->is_vector()) {
        Lanes lanes(type->rows);
        for (uint8_t row = 0; row < type->rows; ++row)
            lanes.add(row == index ? Lane{part, 0, 1} : Lane{composite, row, type->rows});
        return gather(type, lanes.all(), marks);
    }
    const bool is_undefined = module_.facts(composite).origin == Origin::Undefined;
    WordList<max_rebuilt_parts> parts;
    for (uint32_t each = 0; each < part_count(type); ++each) {
        const ast::Type* kept = type->is_struct() ? type->members()[each].type : type->element;
        if (each == index) {
            parts.push_back(part);
        } else {
            parts.push_back(is_undefined ? constants_.undefined(types_.of(kept))
                                         : extract(kept, composite, each, marks));
        }
    }
    return assemble(types_.of(type), parts, marks);
}

Id Values::swizzle(const ast::Type* type, Id value, const ast::Type* from, std::array<uint8_t, 4> components,
                   Marks marks) {
    Lanes lanes(type->rows);
    for (const uint8_t component : components) lanes.add({value, component, from->rows});
    return gather(type, lanes.all(), marks);
}

void Values::add_lanes(Lanes& lanes, Id value, const ast::Type* from) {
    for (uint32_t index = 0; from->is_long_vector() && index < from->length && !lanes.is_full(); ++index)
        lanes.add({extract(from->element, value, index), 0, 1});
    for (uint32_t column = 0; column < from->columns && !lanes.is_full(); ++column) {
        const Id vector = from->is_matrix() ? extract(from->element, value, column) : value;
        for (uint8_t row = 0; row < from->rows; ++row) lanes.add({vector, row, from->rows});
    }
}

Id Values::scalar_at(const ast::Type* type, Lane lane, Marks marks) {
    return lane.source_size == 1 ? lane.source
                                 : extract(ast::basic_type(type->scalar), lane.source, lane.component, marks);
}

Id Values::gather(const ast::Type* type, std::span<const Lane> lanes, Marks marks) {
    if (type->is_scalar()) return scalar_at(type, lanes[0], marks);
    if (type->is_vector()) return gather_vector(type, lanes, marks);
    Operands columns;
    for (; !lanes.empty(); lanes = lanes.subspan(type->rows)) {
        columns.push_back(gather_vector(type->element, lanes.first(type->rows), marks));
    }
    return assemble(types_.of(type), columns, marks);
}

Id Values::gather_vector(const ast::Type* type, std::span<const Lane> lanes, Marks marks) {
    const auto is_one_value = [&](std::span<const Lane> all) {
        return !all.empty() && all[0].source_size == all.size() && starts_with_whole(all);
    };
    if (is_one_value(lanes)) return lanes[0].source;

    Lanes origins(type->rows);
    bool is_constant = true;
    for (const Lane lane : lanes) {
        const Lane origin = traced(lane);
        origins.add(origin);
        is_constant = is_constant && origin.source_size == 1 && module_.facts(origin.source).is_constant();
    }
    if (is_one_value(origins.all())) return origins.all()[0].source;
    if (is_constant || code_.is_at_module_scope()) {
        Operands scalars;
        for (const Lane origin : origins.all()) scalars.push_back(scalar_at(type, origin, marks));
        return constants_.composite(types_.of(type), scalars);
    }
    if (simplifier_ != nullptr) {
        if (has_only_wholes(origins.all())) return construct_from_runs(type, origins.all(), marks);
        if (const Id shuffled = try_shuffle(type, origins.all(), marks); shuffled != no_id) return shuffled;
    }
    if (has_only_wholes(lanes)) return construct_from_runs(type, lanes, marks);
    if (has_only_wholes(origins.all())) return construct_from_runs(type, origins.all(), marks);
    const Id shuffled = try_shuffle(type, lanes, marks);
    return shuffled != no_id ? shuffled : construct_from_runs(type, lanes, marks);
}

// One instruction does it if the lanes come from two vectors. Constants together count as one.
Id Values::try_shuffle(const ast::Type* type, std::span<const Lane> lanes, Marks marks) {
    const auto is_constant = [&](Lane lane) {
        return lane.source_size == 1 && module_.facts(lane.source).is_constant();
    };
    const auto first = std::find_if_not(lanes.begin(), lanes.end(), is_constant);
    if (first->source_size == 1) return no_id;

    Operands operands{first->source, first->source};
    Operands constants;
    for (const Lane lane : lanes) {
        if (lane.source == first->source) {
            operands.push_back(lane.component);
        } else if (is_constant(lane)) {
            operands.push_back(first->source_size + constants.size());
            constants.push_back(lane.source);
        } else if (lane.source_size > 1 && (operands[1] == first->source || operands[1] == lane.source)) {
            operands[1] = lane.source;
            operands.push_back(first->source_size + lane.component);
        } else {
            return no_id;
        }
    }
    if (!constants.empty()) {
        if (operands[1] != first->source) return no_id;
        if (constants.size() == 1) constants.push_back(constants[0]);
        operands[1] = constants_.composite(types_.of(ast::basic_type(type->scalar, constants.size())), constants);
    }
    return code_.pure(spv::OpVectorShuffle, type, operands, marks);
}

Id Values::construct_from_runs(const ast::Type* type, std::span<const Lane> lanes, Marks marks) {
    Operands parts;
    while (!lanes.empty()) {
        const bool is_whole = starts_with_whole(lanes);
        const size_t length = is_whole ? lanes[0].source_size : run_length(lanes);
        const ast::Type* part = ast::basic_type(type->scalar, static_cast<unsigned>(length));
        parts.push_back(is_whole ? lanes[0].source : gather(part, lanes.first(length), marks));
        lanes = lanes.subspan(length);
    }
    return code_.pure(spv::OpCompositeConstruct, type, parts, marks);
}

Id Values::convert(const ast::Type* type, Id value, const ast::Type* from, Marks marks) {
    if (type == from) return value;
    const Id simpler = simplifier_ != nullptr ? simplifier_->conversion(type, {value, from}) : no_id;
    return simpler != no_id ? simpler
                            : Conversions(module_, types_, constants_, code_, *this, marks).convert(type, value, from);
}

Id Values::select(const ast::Type* type, Id condition, Id if_true, Id if_false, Marks marks) {
    if (if_true == if_false) return if_true;
    if (const std::optional<uint32_t> known = constants_.word_of(condition)) return *known != 0 ? if_true : if_false;
    if (simplifier_ != nullptr) {
        if (const Id simpler = simplifier_->select(type, condition, if_true, if_false); simpler != no_id)
            return simpler;
    }
    if (type->is_any_vector() && !module_.is_at_least(4) &&
        module_.facts(condition).type == types_.of(ast::bool_type())) {
        condition = splat(ast::with_scalar(type, ast::Scalar::Bool), condition);
    }
    return code_.pure(spv::OpSelect, type, {condition, if_true, if_false}, marks);
}

}  // namespace mspglsl::spirv
