#include "sema/specifiers/qualifiers.h"

#include <bit>

#include "builtins/matching/vocabulary.h"
#include "builtins/rows/lookup.h"
#include "sema/expressions/expressions.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/specifiers/spirv_intrinsics.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::sema {
namespace {

bool is_one(const Expression& number) {
    const auto* constant = ast::try_as<ast::Constant>(&number);
    return constant != nullptr && number.type->is_integer_scalar() && constant->at(0) == 1;
}

class QualifierReader {
public:
    QualifierReader(UnitState& unit, Expressions& expressions) : unit_(unit), expressions_(expressions) {}

    const Qualification& read(std::span<const ast::QualifierSyntax> syntax) {
        for (const ast::QualifierSyntax& qualifier : syntax) read(qualifier);
        result_.of_stage = of_stage_.all();
        result_.explicit_modes = modes_.all();
        result_.written = written_.all();
        if (!decorations_.empty()) layout().decorations = decorations_.all();
        if (!extras_.empty()) layout().extras = extras_.all();
        return result_;
    }

private:
    void read(const ast::QualifierSyntax& syntax) {
        const builtins::KeywordRow& row = *syntax.keyword;
        switch (row.keyword) {
        case Keyword::Flag: return add_flags(syntax, static_cast<Qualifier>(row.value));
        case Keyword::InOut: return add_flags(syntax, ast::direction_qualifiers);
        case Keyword::NonUniform: return add_flags(syntax, Qualifier::NonUniform);
        case Keyword::Attribute:
        case Keyword::Varying: return add_deprecated(syntax);
        case Keyword::Storage: return set_storage(syntax, static_cast<ast::Storage>(row.value));
        case Keyword::Precision:
            if (result_.qualifiers.precision != ast::Precision::None) report_conflict(syntax);
            result_.qualifiers.precision = static_cast<ast::Precision>(row.value);
            return;
        case Keyword::Layout:
            for (const ast::ArgumentSyntax& argument : syntax.arguments) read_layout(argument);
            return;
        default: return read_intrinsic(syntax);
        }
    }

    void report_conflict(const ast::QualifierSyntax& syntax) {
        unit_.diagnostics.error(syntax.location, "'{}' repeats or contradicts an earlier qualifier",
                                syntax.keyword->name);
    }

    void add_flags(const ast::QualifierSyntax& syntax, ast::QualifierFlags flags) {
        ast::QualifierFlags rivals = flags - ast::memory_qualifiers;
        for (const ast::QualifierFlags group : {ast::interpolation_qualifiers, ast::auxiliary_qualifiers}) {
            if (flags.has_any(group)) rivals |= group;
        }
        if (result_.qualifiers.flags.has_any(rivals)) report_conflict(syntax);
        result_.qualifiers.flags |= flags;
        unit_.stage.uses_precise |= flags.has(Qualifier::Precise);
        written_.push_back({syntax.keyword->name, syntax.location, {flags}});
    }

    void add_deprecated(const ast::QualifierSyntax& syntax) {
        const bool is_vertex = unit_.dialect.stage == ast::Stage::Vertex;
        const bool is_attribute = syntax.keyword->keyword == Keyword::Attribute;
        const bool is_output = is_vertex && !is_attribute;
        if (const builtins::KeywordRow& row = *syntax.keyword; !row.availability.allows(unit_.dialect)) {
            unit_.diagnostics.error(syntax.location, "'{}' {}; write 'layout(location = ...) {}'", row.name,
                                    row.availability.explain(unit_.dialect), is_output ? "out" : "in");
        }
        add_flags(syntax, is_output ? Qualifier::Out : Qualifier::In);
    }

    void set_storage(const ast::QualifierSyntax& syntax, ast::Storage storage) {
        if (result_.storage) report_conflict(syntax);
        result_.storage = storage;
        written_.push_back({syntax.keyword->name, syntax.location, {{}, {}, true}});
    }

    MSPGLSL_OUTLINED void read_intrinsic(const ast::QualifierSyntax& syntax) {
        SpirvIntrinsics intrinsics(unit_, expressions_);
        if (syntax.keyword->keyword == Keyword::SpirvStorageClass) {
            intrinsics.read_storage_class(syntax, layout());
            return set_storage(syntax, ast::Storage::Explicit);
        }
        written_.push_back({syntax.keyword->name, syntax.location, {{}, {}, false, true}});
        if (syntax.keyword->keyword == Keyword::SpirvInstruction) {
            result_.instruction = intrinsics.read_instruction(syntax);
            return;
        }
        const ast::SpirvAnnotation annotation = intrinsics.read_annotation(syntax);
        const bool is_mode = annotation.opcode == spv::OpExecutionMode || annotation.opcode == spv::OpExecutionModeId;
        (is_mode ? modes_ : decorations_).push_back(annotation);
    }

    // Within one declaration, the last of a name holds. glslc makes an exception for a size of 1, so that shaders work
    // which have `local_size_x = 1` as a slip for another axis.
    void add_of_stage(const StageQualifier& qualifier) {
        const auto has_name = [&](const StageQualifier& other) { return other.rows.data() == qualifier.rows.data(); };
        const LayoutRow& row = qualifier.rows.front();
        const StageQualifier* earlier = std::find_if(of_stage_.begin(), of_stage_.end(), has_name);
        if (row.kind == LayoutKind::LocalSize && earlier != of_stage_.end() && is_one(*qualifier.number) &&
            !is_one(*earlier->number)) {
            return unit_.diagnostics.warning(qualifier.location, "this repeats '{}', and the earlier size holds",
                                             row.name);
        }
        of_stage_.truncate(std::remove_if(of_stage_.begin(), of_stage_.end(), has_name) - of_stage_.begin());
        of_stage_.push_back(qualifier);
    }

    MSPGLSL_OUTLINED void read_layout(const ast::ArgumentSyntax& argument) {
        const std::span<const LayoutRow> rows = builtins::find_layout_qualifier(unit_.names.spelling(argument.name));
        if (rows.empty()) {
            ClosestSpelling closest(unit_.names.text(argument.name));
            builtins::offer_layout_qualifiers(closest);
            return unit_.diagnostics.error(argument.location, "'{}' is not a layout qualifier{}", argument.name,
                                           closest.question());
        }
        const LayoutRow& row = rows.front();
        if (row.takes_number && argument.value == nullptr)
            return unit_.diagnostics.error(argument.location, "'{}' needs a value", row.name);
        if (!row.takes_number && argument.value != nullptr)
            return unit_.diagnostics.error(argument.location, "'{}' takes no value", row.name);
        if (row.kind == LayoutKind::Unsupported) {
            if (unit_.dialect.target.takes_old_versions()) {
                written_.push_back({row.name, argument.location, {{}, LayoutKind::Packing}});
                return;
            }
            return unit_.diagnostics.error(argument.location, "SPIR-V has no '{}' layout: use 'std140' or 'std430'",
                                           row.name);
        }
        if (row.concerns_stage()) {
            add_of_stage({rows, row.takes_number ? expressions_.value(argument.value) : nullptr, argument.location});
        } else if (!unit_.require(row.availability, argument.location, row.name) || !apply(row, argument)) {
            return;
        }
        result_.layout_kinds |= row.kind;
        written_.push_back({row.name, argument.location, {{}, row.kind}, &row});
    }

    bool apply(const LayoutRow& row, const ast::ArgumentSyntax& argument) {
        switch (row.kind) {
        case LayoutKind::Packing: layout().packing = static_cast<ast::Packing>(row.value); return true;
        case LayoutKind::MatrixOrder: layout().matrix_order = static_cast<ast::MatrixOrder>(row.value); return true;
        case LayoutKind::Storage: result_.block_storage = static_cast<ast::Storage>(row.value); return true;
        case LayoutKind::BufferReference:
        case LayoutKind::BufferType: return true;
        case LayoutKind::Heap: layout().is_in_heap = true; return true;
        case LayoutKind::HeapOffset: {
            // An `int` serves also where the language has no implicit conversions.
            Expression* offset = expressions_.value(argument.value);
            result_.heap_offset = offset->type == ast::int_type() ? convert_scalars(unit_, offset, ast::Scalar::Uint32)
                                                                  : convert_implicitly(unit_, offset, ast::uint_type());
            return true;
        }
        case LayoutKind::Format:
            layout().format = static_cast<spv::ImageFormat>(row.value);
            result_.format = &row;
            return true;
        default: break;
        }
        const std::optional<uint32_t> number =
            row.takes_number
                ? expressions_.constant_number(argument.value, row.name, row.least, greatest_number(unit_.stage, row))
                : unset;
        if (!number) return false;
        if (LayoutKinds{LayoutKind::Align, LayoutKind::ReferenceAlignment, LayoutKind::DescriptorSize}.has(row.kind) &&
            !std::has_single_bit(*number)) {
            unit_.diagnostics.error(argument.location, "'{}' must be a power of two", row.name);
            return false;
        }
        if (row.kind == LayoutKind::Extra) {
            add_extra({&row, *number, argument.location});
        } else {
            layout().*row.field = *number;
        }
        return true;
    }

    // Of two values for one name, the last counts.
    void add_extra(const ast::ExtraQualifier& extra) {
        for (ast::ExtraQualifier& earlier : extras_) {
            if (earlier.row != extra.row) continue;
            earlier = extra;
            return;
        }
        extras_.push_back(extra);
    }

    ast::Layout& layout() {
        if (layout_ == nullptr) layout_ = &edit_layout(unit_.arena, result_.qualifiers);
        return *layout_;
    }

    UnitState& unit_;
    Expressions& expressions_;
    Qualification& result_ = *unit_.arena.make<Qualification>(no_qualification);
    ast::Layout* layout_ = nullptr;
    Vector<Qualification::Written> written_{unit_.arena};
    Vector<StageQualifier> of_stage_{unit_.arena};
    Vector<ast::SpirvAnnotation> decorations_{unit_.arena};
    Vector<ast::ExtraQualifier> extras_{unit_.arena};
    Vector<ast::SpirvAnnotation> modes_{unit_.arena};
};

}  // namespace

const Qualification& read_some_qualifiers(UnitState& unit, Expressions& expressions,
                                          std::span<const ast::QualifierSyntax> syntax) {
    return QualifierReader(unit, expressions).read(syntax);
}

}  // namespace mspglsl::sema
