#include "sema/interface/qualification.h"

#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

void drop_layout(Arena& arena, Qualification& qualification, const builtins::LayoutRow& row) {
    ast::Layout& layout = edit_layout(arena, qualification.qualifiers);
    qualification.layout_kinds -= row.kind;
    if (row.field != nullptr) layout.*row.field = ast::unset;
    switch (row.kind) {
    case LayoutKind::Packing: layout.packing = ast::Packing::None; break;
    case LayoutKind::MatrixOrder: layout.matrix_order = ast::MatrixOrder::Unstated; break;
    case LayoutKind::Heap: layout.is_in_heap = false; break;
    case LayoutKind::Storage: qualification.block_storage.reset(); break;
    case LayoutKind::Format:
        layout.format = spv::ImageFormatUnknown;
        qualification.format = nullptr;
        break;
    default: break;
    }
}

}  // namespace

const Qualification& reject_qualifier(const Services& services, const Qualification& qualification,
                                      const Qualification::Written& written, IdleQualifiers idle,
                                      std::string_view site) {
    // glslc checks the place of `buffer_reference_align` nowhere.
    if (!AllowedQualifiers{idle.flags, idle.layout | LayoutKind::ReferenceAlignment}.cover(written.needs)) {
        services.diagnostics.error(written.location, "'{}' is not allowed on {}", written.name, site);
        return qualification;
    }
    services.diagnostics.warning(written.location, "'{}' has no effect on {}", written.name, site);
    Qualification& rest = *services.arena.make<Qualification>(qualification);
    rest.qualifiers.flags -= written.needs.flags;
    if (written.row != nullptr) drop_layout(services.arena, rest, *written.row);
    return rest;
}

}  // namespace mspglsl::sema
