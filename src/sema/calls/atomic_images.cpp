#include "sema/calls/atomic_images.h"

#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

struct NamedFormat {
    spv::ImageFormat format;
    std::string_view name;
};

NamedFormat atomic_format(const Type& texel) {
    if (texel.rows == 2) return {spv::ImageFormatRg16f, "rg16f"};
    if (texel.rows == 4) return {spv::ImageFormatRgba16f, "rgba16f"};
    switch (texel.scalar) {
    case Scalar::Int32: return {spv::ImageFormatR32i, "r32i"};
    case Scalar::Uint32: return {spv::ImageFormatR32ui, "r32ui"};
    case Scalar::Int64: return {spv::ImageFormatR64i, "r64i"};
    case Scalar::Uint64: return {spv::ImageFormatR64ui, "r64ui"};
    default: return {spv::ImageFormatR32f, "r32f"};
    }
}

// The descriptor or array of them that is left without indices and `nonuniformEXT`.
const ast::Expression& declared_descriptor(const ast::Expression& descriptor) {
    for (const ast::Expression* node = &descriptor;;) {
        if (const auto* element = ast::try_as<ast::Index>(node)) {
            node = element->base;
        } else if (const auto* marked = ast::try_as<ast::Unary>(node)) {
            node = marked->operand;
        } else {
            return *node;
        }
    }
}

// Null unless it is a variable or a member.
const ast::Layout* declared_layout(const ast::Expression* image) {
    if (const auto* field = ast::try_as<ast::Field>(image)) {
        return field->base->type->members()[field->member].qualifiers.layout;
    }
    const auto* identifier = ast::try_as<ast::Identifier>(image);
    return identifier != nullptr ? identifier->variable->qualifiers.layout : nullptr;
}

}  // namespace

void AtomicImages::require_format(const ast::Expression& image, const Type& texel, const ast::Function* function) {
    const ast::Expression& declared = declared_descriptor(image);
    ast::Variable* variable = root_variable(declared);
    const ast::Layout* layout = declared_layout(&declared);
    const NamedFormat needed = atomic_format(texel);
    if (variable != nullptr && variable->storage == ast::Storage::Parameter) {
        needs_.push_back({function, variable->index, &texel});
        // A function that is kept without a call has no argument to take the format from.
        if (layout == variable->qualifiers.layout && layout->format == spv::ImageFormatUnknown) {
            auto* completed = services_.arena.make<ast::Layout>(*layout);
            completed->format = needed.format;
            variable->qualifiers.layout = completed;
        }
        if (layout == nullptr || layout->format == spv::ImageFormatUnknown) return;
    }
    if (layout == nullptr || layout->format == needed.format) return;
    services_.diagnostics.error(image.location, "atomics on this image need the format '{}'", needed.name);
}

void AtomicImages::note_argument(const ast::Expression& image, const ast::Function* caller, const ast::Function& callee,
                                 uint32_t parameter) {
    Pass*& first = passes_.grown_to(callee.index);
    first = services_.arena.make<Pass>(first, &image, caller, parameter);
}

void AtomicImages::finish() {
    while (!needs_.empty()) {
        const Need need = needs_.pop_back();
        // Each pass leaves its list when it is checked, so none is checked twice.
        for (Pass** link = &passes_.grown_to(need.function->index); *link != nullptr;) {
            const Pass& pass = **link;
            if (pass.parameter != need.parameter) {
                link = &(*link)->next;
                continue;
            }
            *link = pass.next;
            require_format(*pass.image, *need.texel, pass.caller);
        }
    }
}

}  // namespace mspglsl::sema
