// The table of the names of types, which are spelt out from the rows of scalars, images and opaque types.
#include "builtins/registry/numbered_tables.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins::registry {
namespace {

constexpr ast::Scalar plain_texels[] = {ast::Scalar::Float32, ast::Scalar::Int32, ast::Scalar::Uint32};

constexpr auto structs = concatenated<&Description::structs>();

constexpr const OpaqueRow& original_of(const OpaqueRow& row) {
    return row.same_as.empty() ? row : *std::ranges::find(opaque_types, row.same_as, &OpaqueRow::name);
}

template <class Table>
class TypeNames {
public:
    constexpr explicit TypeNames(Table& table) : table_(table) {}

    constexpr void add_all() {
        for (const PlainTypeRow& row : concatenated<&Description::plain_types>()) {
            add({row.name}, {.availability = row.availability, .fixed = row.type});
        }
        for (const OpaqueRow& row : opaque_types) {
            if (!row.is_parameterized())
                add({row.name}, {.availability = row.availability, .opaque = &original_of(row)});
        }
        for (const ImageRow& row : concatenated<&Description::images>())
            add({row.name}, {.availability = row.availability, .texel = row.texel, .image = row.shape});
        for (const StructRow& row : structs) add({row.name}, {.availability = row.availability, .structure = &row});
        for (const ScalarRow& row : scalars) {
            Availability stored = row.availability;
            stored.extensions = stored.extensions | row.for_storage;
            add_basic({*row.kind, row.facts.name, row.facts.prefix, row.availability}, stored);
        }
        for (const ScalarAlias& alias : concatenated<&Description::aliases>()) add_basic(alias, alias.availability);
        for (const ImageFamily& family : concatenated<&Description::image_families>()) add_family(family);
    }

private:
    constexpr void add(std::initializer_list<std::string_view> parts, TypeRow row) {
        if constexpr (!Table::only_counts) {
            for (const std::string_view part : parts) {
                for (const char character : part) row.name.characters.at(row.name.size++) = character;
            }
        }
        table_.add(row);
    }

    constexpr void add_basic(const ScalarAlias& names, const Availability& stored) {
        constexpr std::array<std::string_view, 5> digits{"", "", "2", "3", "4"};
        const auto basic = [&](unsigned rows, unsigned columns) {
            return TypeRow{.availability = columns == 1 ? stored : names.availability,
                           .fixed = &ast::basic_types.by_id[basic_type_id(names.kind, rows, columns)]};
        };
        add({names.name}, basic(1, 1));
        for (unsigned size = 2; size <= 4; ++size) {
            add({names.prefix, "vec", digits[size]}, basic(size, 1));
            if (!scalars[static_cast<size_t>(names.kind)].abilities.has(Ability::Matrices)) continue;
            add({names.prefix, "mat", digits[size]}, basic(size, size));
            for (unsigned height = 2; height <= 4; ++height) {
                TypeRow row = basic(height, size);
                row.availability = row.availability.not_before(120, 300);
                add({names.prefix, "mat", digits[size], "x", digits[height]}, row);
            }
        }
    }

    constexpr void add_image(ast::Scalar texel, ast::ImageShape shape, const Availability& availability) {
        const auto [kind, dim, multisampled, arrayed, shadow] = ast::image_name_parts(shape);
        add({scalars[static_cast<size_t>(texel)].facts.prefix, kind, dim, multisampled, arrayed, shadow},
            {.availability = availability, .texel = texel, .image = shape});
    }

    constexpr void add_family(const ImageFamily& family) {
        using ast::ImageKind;
        const auto shape = [&](ImageKind kind, bool shadow = false) {
            return ast::ImageShape{kind, static_cast<uint8_t>(family.dim), family.arrayed, family.multisampled, shadow};
        };
        if (family.dim == spv::DimSubpassData) {
            for (const ast::Scalar texel : plain_texels)
                add_image(texel, shape(ImageKind::Subpass), family.availability);
            return;
        }
        Availability storage = family.multisampled ? since(420, never) : family.availability;
        storage = storage.not_before(420, 310).or_with(ast::Extension::ARB_shader_image_load_store);
        for (const ast::Scalar texel : plain_texels) {
            add_image(texel, shape(ImageKind::Combined),
                      texel == ast::Scalar::Float32 ? family.availability : family.availability.not_before(130, 300));
            add_image(texel, shape(ImageKind::Texture),
                      family.availability.not_before(140, 310).only_for(ast::Api::Vulkan));
            add_image(texel, shape(ImageKind::Storage), storage);
        }
        for (const TexelRow& row : concatenated<&Description::texels>()) {
            add_image(row.texel, shape(ImageKind::Storage), row.availability);
        }
        Availability shadow = family.availability.not_before(family.dim == spv::DimCube ? 130 : 0, 300);
        if (family.dim == spv::Dim2D && !family.arrayed) shadow = shadow.or_with(ast::Extension::EXT_shadow_samplers);
        if (family.has_shadow) add_image(ast::Scalar::Float32, shape(ImageKind::Combined, true), shadow);
    }

    Table& table_;
};

constexpr auto type_names = collected<TypeRow>([](auto& table) { TypeNames(table).add_all(); });
constexpr auto type_index = index_rows(type_names);

constexpr const OpaqueRow& long_vectors = *std::ranges::find(opaque_types, "vector", &OpaqueRow::name);

constexpr auto scalars_by_ability = [] {
    std::array<ast::Scalars, Abilities::capacity> able{};
    for (const ScalarRow& row : scalars) {
        for (const Ability ability : row.abilities) able[static_cast<size_t>(ability)] |= *row.kind;
    }
    return able;
}();

constexpr auto conversions = [] {
    std::array<ast::Scalars, ast::scalar_capacity> targets{};
    for (const ScalarRow& row : scalars) {
        ast::Scalars& own = targets[static_cast<size_t>(*row.kind)] = row.converts_to | *row.kind;
        for (const ScalarRow& other : scalars) {
            if (other.facts.name == row.converts_to_added) own |= *other.kind;
        }
    }
    return targets;
}();

constexpr ast::ScalarTable describe_scalars() {
    ast::ScalarTable table{};
    for (const ScalarRow& row : scalars) {
        if (ast::encoded_floats.has(*row.kind) && (row.facts.width >= 32 || row.encoding == no_encoding)) {
            throw std::logic_error("a scalar without a named kind must be a float of under 32 bits with an encoding");
        }
        table.by_kind[static_cast<size_t>(*row.kind)] = row.facts;
        if (row.facts.width <= 8) table.of_8_bits |= *row.kind;
        if (row.facts.width == 16) table.of_16_bits |= *row.kind;
    }
    return table;
}

}  // namespace
}  // namespace mspglsl::builtins::registry

constinit const mspglsl::ast::ScalarTable mspglsl::ast::scalar_table = builtins::registry::describe_scalars();

namespace mspglsl::builtins {

std::span<const ScalarRow> scalar_rows() { return registry::scalars; }
const std::array<ast::Scalars, ast::scalar_capacity>& conversions_of_scalars() { return registry::conversions; }
ast::Scalars scalars_with(Ability ability) { return registry::scalars_by_ability[static_cast<size_t>(ability)]; }
const OpaqueRow& opaque_row(size_t number) { return registry::opaque_types[number]; }
const OpaqueRow& meant_by(const OpaqueRow& row) { return registry::original_of(row); }
const OpaqueRow& long_vector_row() { return registry::long_vectors; }
const TypeRow* find_type(const Spelling& name) { return registry::type_index.find(name).data(); }
std::span<const TypeRow> type_rows() { return registry::type_names; }

}  // namespace mspglsl::builtins
