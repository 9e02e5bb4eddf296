#include "builtins/type_names.h"

#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using ast::ImageKind;
using ast::ImageShape;
using ast::Scalar;
using enum ast::Extension;

constexpr Availability int8 = with(EXT_shader_explicit_arithmetic_types_int8);
constexpr Availability int16 = with(EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16);
constexpr Availability int64 = with(EXT_shader_explicit_arithmetic_types_int64, ARB_gpu_shader_int64);
constexpr Availability float16 = with(EXT_shader_explicit_arithmetic_types_float16, AMD_gpu_shader_half_float);
constexpr Availability float64 =
    since(400, never)
        .or_with(ARB_gpu_shader_fp64, ARB_vertex_attrib_64bit, EXT_shader_explicit_arithmetic_types_float64);

constexpr std::array<Availability, ast::scalar_count> arithmetic{always, int8,  int8,  int16,   int16,  always,
                                                                 always, int64, int64, float16, always, float64};

// Each family has a sampler, a texture and an image type for each kind of texel.
struct ImageFamily {
    spv::Dim dim;
    bool arrayed;
    bool multisampled;
    bool has_shadow;
    Availability availability;
};

constexpr Availability desktop = since(140, never);
constexpr ImageFamily image_families[] = {
    {spv::Dim1D, false, false, true, desktop},
    {spv::Dim1D, true, false, true, desktop},
    {spv::Dim2D, false, false, true, always},
    {spv::Dim2D, true, false, true, always},
    {spv::Dim2D, false, true, false, since(150, 310).or_with(ARB_texture_multisample)},
    {spv::Dim2D, true, true, false,
     since(150, 320).or_with(ARB_texture_multisample, OES_texture_storage_multisample_2d_array)},
    {spv::Dim3D, false, false, false, always},
    {spv::DimCube, false, false, true, always},
    {spv::DimCube, true, false, true,
     since(400, 320).or_with(ARB_texture_cube_map_array, EXT_texture_cube_map_array, OES_texture_cube_map_array)},
    {spv::DimRect, false, false, true, desktop},
    {spv::DimBuffer, false, false, false, since(140, 320).or_with(EXT_texture_buffer, OES_texture_buffer)},
};

// With `Capacity` 0 it only counts.
template <size_t Capacity>
struct TableBuilder {
    std::array<TypeRow, Capacity> rows{};
    size_t count = 0;

    constexpr void add(std::span<const std::string_view> parts, TypeRow row) {
        if constexpr (Capacity != 0) {
            for (const std::string_view part : parts) {
                for (const char character : part) row.name.characters[row.name.size++] = character;
            }
            rows[count] = row;
        }
        ++count;
    }

    constexpr void add(std::initializer_list<std::string_view> parts, const ast::Type& type,
                       Availability availability) {
        add({parts.begin(), parts.size()}, {{}, availability, &type, {}, {}});
    }

    constexpr void add_image(Scalar texel, ImageShape shape, Availability availability) {
        add(ast::image_name_parts(texel, shape), {{}, availability, nullptr, texel, shape});
    }

    constexpr void add_basic(Scalar scalar, ast::ScalarName name, Availability vectors, Availability matrices) {
        constexpr std::array<std::string_view, 5> digits{"", "", "2", "3", "4"};
        add({name.scalar}, ast::basic_types.by_id[basic_type_id(scalar, 1, 1)], vectors);
        for (unsigned size = 2; size <= 4; ++size) {
            add({name.prefix, "vec", digits[size]}, ast::basic_types.by_id[basic_type_id(scalar, size, 1)], vectors);
            if (!is_float(scalar)) continue;
            add({name.prefix, "mat", digits[size]}, ast::basic_types.by_id[basic_type_id(scalar, size, size)],
                matrices);
            for (unsigned height = 2; height <= 4; ++height) {
                add({name.prefix, "mat", digits[size], "x", digits[height]},
                    ast::basic_types.by_id[basic_type_id(scalar, height, size)], matrices);
            }
        }
    }

    constexpr void add_basic_types() {
        for (unsigned number = 0; number < ast::scalar_count; ++number) {
            const auto scalar = static_cast<Scalar>(number);
            Availability stored = arithmetic[number];
            if (width_of(scalar) == 8) stored = stored.or_with(EXT_shader_8bit_storage);
            if (width_of(scalar) == 16) stored = stored.or_with(EXT_shader_16bit_storage);
            add_basic(scalar, ast::scalar_names[number], stored, arithmetic[number]);
        }
        const auto add_alias = [&](Scalar scalar, ast::ScalarName name, ast::Extension extension) {
            add_basic(scalar, name, with(extension), with(extension));
        };
        add_alias(Scalar::Int32, {"int32_t", "i32"}, EXT_shader_explicit_arithmetic_types_int32);
        add_alias(Scalar::Uint32, {"uint32_t", "u32"}, EXT_shader_explicit_arithmetic_types_int32);
        add_alias(Scalar::Float32, {"float32_t", "f32"}, EXT_shader_explicit_arithmetic_types_float32);
        add_alias(Scalar::Float64, {"float64_t", "f64"}, EXT_shader_explicit_arithmetic_types_float64);
    }

    constexpr void add_family(const ImageFamily& family) {
        const auto shape = [&](ImageKind kind, bool shadow = false) {
            return ImageShape{kind, static_cast<uint8_t>(family.dim), family.arrayed, family.multisampled, shadow};
        };
        Availability storage = family.availability;
        storage.desktop_version = 420;
        storage.extensions.add(ARB_shader_image_load_store);
        if (family.multisampled) storage = since(420, never).or_with(ARB_shader_image_load_store);
        for (const Scalar texel : {Scalar::Float32, Scalar::Int32, Scalar::Uint32}) {
            add_image(texel, shape(ImageKind::Combined), family.availability);
            add_image(texel, shape(ImageKind::Texture), family.availability.only_for(ast::Api::Vulkan));
            add_image(texel, shape(ImageKind::Storage), storage);
        }
        for (const Scalar texel : {Scalar::Int64, Scalar::Uint64}) {
            add_image(texel, shape(ImageKind::Storage), with(EXT_shader_image_int64));
        }
        if (family.has_shadow) add_image(Scalar::Float32, shape(ImageKind::Combined, true), family.availability);
    }

    constexpr TableBuilder() {
        constexpr Availability vulkan = always.only_for(ast::Api::Vulkan);
        add({"void"}, ast::void_type, always);
        add({"sampler"}, ast::sampler_type, vulkan);
        add({"samplerShadow"}, ast::shadow_sampler_type, vulkan);
        add({"atomic_uint"}, ast::atomic_counter_type, since(420, 310).or_with(ARB_shader_atomic_counters));
        add({"accelerationStructureEXT"}, ast::acceleration_structure_type, with(EXT_ray_tracing, EXT_ray_query));
        add({"rayQueryEXT"}, ast::ray_query_type, with(EXT_ray_query));
        add_basic_types();
        for (const ImageFamily& family : image_families) add_family(family);
        for (const Scalar texel : {Scalar::Float32, Scalar::Int32, Scalar::Uint32}) {
            for (const bool multisampled : {false, true}) {
                add_image(texel, {ImageKind::Subpass, spv::DimSubpassData, false, multisampled, false},
                          vulkan.in(ast::Stage::Fragment));
            }
        }
    }
};

constexpr auto rows = TableBuilder<TableBuilder<0>().count>().rows;
constexpr auto index = index_rows(rows);

}  // namespace

const TypeRow* find_type(const Spelling& name) { return index.find(name).data(); }

const Availability& arithmetic_availability(Scalar scalar) { return arithmetic[static_cast<size_t>(scalar)]; }

void offer_types(ClosestSpelling& closest, const ast::Dialect& dialect) { offer_available(closest, rows, dialect); }

}  // namespace mspglsl::builtins
