#include "builtins/keywords.h"

#include "ast/statement.h"
#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using ast::JumpKind;
using ast::Qualifier;
using ast::Storage;
using enum ast::Extension;
using enum ast::Stage;

template <class Value>
constexpr KeywordRow row(std::string_view name, Keyword keyword, Value value, Availability availability) {
    return {name, keyword, availability, static_cast<uint16_t>(value)};
}
constexpr KeywordRow jump(std::string_view name, JumpKind kind, Availability availability = always) {
    return row(name, Keyword::Jump, kind, availability);
}
constexpr KeywordRow storage(std::string_view name, Storage kind, Availability availability = always) {
    return row(name, Keyword::Storage, kind, availability);
}
constexpr KeywordRow flag(std::string_view name, Qualifier qualifier, Availability availability = always) {
    return row(name, Keyword::Flag, qualifier, availability);
}
constexpr KeywordRow reserved(std::string_view name, Availability availability = always) {
    return {name, Keyword::Reserved, availability};
}

constexpr Availability image_memory =
    since(420, 310).or_with(ARB_shader_image_load_store, ARB_shader_storage_buffer_object);
constexpr Availability memory_scopes = with(KHR_memory_scope_semantics);
constexpr Availability ray_tracing = with(EXT_ray_tracing);
constexpr Availability intrinsics = with(EXT_spirv_intrinsics);

constexpr KeywordRow rows[] = {
    row("true", Keyword::Boolean, 1, always),
    row("false", Keyword::Boolean, 0, always),
    {"struct", Keyword::Struct},
    {"coopmat", Keyword::CooperativeMatrix, with(KHR_cooperative_matrix).from_spirv(3)},
    {"precision", Keyword::DefaultPrecision},
    {"if", Keyword::If},
    {"else", Keyword::Else},
    {"switch", Keyword::Switch},
    {"case", Keyword::Case},
    {"default", Keyword::Default},
    {"for", Keyword::For},
    {"while", Keyword::While},
    {"do", Keyword::Do},
    {"return", Keyword::Return},
    {"goto", Keyword::Goto},  // reserved without its extension, so never a name

    jump("break", JumpKind::Break),
    jump("continue", JumpKind::Continue),
    jump("discard", JumpKind::Discard, always.in(Fragment)),
    jump("demote", JumpKind::Demote, with(EXT_demote_to_helper_invocation).in(Fragment)),
    jump("terminateInvocation", JumpKind::TerminateInvocation, with(EXT_terminate_invocation).in(Fragment)),
    jump("terminateRayEXT", JumpKind::TerminateRay, ray_tracing.in(AnyHit)),
    jump("ignoreIntersectionEXT", JumpKind::IgnoreIntersection, ray_tracing.in(AnyHit)),

    storage("uniform", Storage::Uniform),
    storage("buffer", Storage::Buffer, since(430, 310).or_with(ARB_shader_storage_buffer_object)),
    storage("shared", Storage::Shared, since(140, 310).in(ast::workgroup_stages)),
    storage("taskPayloadSharedEXT", Storage::TaskPayload, with(EXT_mesh_shader).in({Task, Mesh})),
    storage("rayPayloadEXT", Storage::RayPayload, ray_tracing.in({RayGeneration, ClosestHit, Miss})),
    storage("rayPayloadInEXT", Storage::IncomingRayPayload, ray_tracing.in({AnyHit, ClosestHit, Miss})),
    storage("callableDataEXT", Storage::CallableData, ray_tracing.in({RayGeneration, ClosestHit, Miss, Callable})),
    storage("callableDataInEXT", Storage::IncomingCallableData, ray_tracing.in(Callable)),
    storage("hitAttributeEXT", Storage::HitAttribute, ray_tracing.in({Intersection, AnyHit, ClosestHit})),

    flag("const", Qualifier::Const),
    flag("in", Qualifier::In),
    flag("out", Qualifier::Out),
    {"inout", Keyword::InOut},
    flag("smooth", Qualifier::Smooth),
    flag("flat", Qualifier::Flat),
    flag("noperspective", Qualifier::NoPerspective),
    flag("centroid", Qualifier::Centroid),
    flag("sample", Qualifier::Sample, since(400, 320).or_with(ARB_gpu_shader5, OES_shader_multisample_interpolation)),
    flag("patch", Qualifier::Patch,
         since(400, 320)
             .or_with(ARB_tessellation_shader, EXT_tessellation_shader, OES_tessellation_shader)
             .in({TessControl, TessEvaluation})),
    flag("perprimitiveEXT", Qualifier::PerPrimitive, with(EXT_mesh_shader).in({Mesh, Fragment}).from_spirv(4)),
    flag("pervertexEXT", Qualifier::PerVertex, with(EXT_fragment_shader_barycentric).in(Fragment)),
    flag("invariant", Qualifier::Invariant),
    flag("precise", Qualifier::Precise, since(400, 320).or_with(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5)),
    {"nonuniformEXT", Keyword::NonUniform, with(EXT_nonuniform_qualifier)},
    flag("coherent", Qualifier::Coherent, image_memory),
    flag("volatile", Qualifier::Volatile, image_memory),
    flag("restrict", Qualifier::Restrict, image_memory),
    flag("readonly", Qualifier::ReadOnly, image_memory),
    flag("writeonly", Qualifier::WriteOnly, image_memory),
    flag("devicecoherent", Qualifier::DeviceCoherent, memory_scopes),
    flag("queuefamilycoherent", Qualifier::QueueFamilyCoherent, memory_scopes),
    flag("workgroupcoherent", Qualifier::WorkgroupCoherent, memory_scopes),
    flag("subgroupcoherent", Qualifier::SubgroupCoherent, memory_scopes),
    flag("nonprivate", Qualifier::NonPrivate, memory_scopes),
    flag("shadercallcoherent", Qualifier::ShaderCallCoherent, ray_tracing.in(ast::ray_stages)),
    row("lowp", Keyword::Precision, ast::Precision::Low, always),
    row("mediump", Keyword::Precision, ast::Precision::Medium, always),
    row("highp", Keyword::Precision, ast::Precision::High, always),
    {"layout", Keyword::Layout},

    {"spirv_type", Keyword::SpirvType, intrinsics},
    {"spirv_id", Keyword::SpirvId, intrinsics},
    {"spirv_storage_class", Keyword::SpirvStorageClass, intrinsics},
    {"spirv_instruction", Keyword::SpirvInstruction, intrinsics},
    flag("spirv_by_reference", Qualifier::ByReference, intrinsics),
    flag("spirv_literal", Qualifier::Literal, intrinsics),
    row("spirv_decorate", Keyword::SpirvAnnotation, spv::OpDecorate, intrinsics),
    row("spirv_decorate_id", Keyword::SpirvAnnotation, spv::OpDecorateId, intrinsics),
    row("spirv_decorate_string", Keyword::SpirvAnnotation, spv::OpDecorateString, intrinsics),
    row("spirv_execution_mode", Keyword::SpirvAnnotation, spv::OpExecutionMode, intrinsics),
    row("spirv_execution_mode_id", Keyword::SpirvAnnotation, spv::OpExecutionModeId, intrinsics),

    // Deprecated spellings of `in` and `out`.
    {"attribute", Keyword::Attribute, since(140, never).before(420).in(Vertex)},
    {"varying", Keyword::Varying, since(140, never).before(420)},

    reserved("subroutine", since(400, 310)),
    reserved("resource", since(420, 310)),
    reserved("superp", since(130, 310)),
    reserved("common"),
    reserved("partition"),
    reserved("active"),
    reserved("asm"),
    reserved("class"),
    reserved("union"),
    reserved("enum"),
    reserved("typedef"),
    reserved("template"),
    reserved("this"),
    reserved("inline"),
    reserved("noinline"),
    reserved("public"),
    reserved("static"),
    reserved("extern"),
    reserved("external"),
    reserved("interface"),
    reserved("long"),
    reserved("short"),
    reserved("half"),
    reserved("fixed"),
    reserved("unsigned"),
    reserved("input"),
    reserved("output"),
    reserved("hvec2"),
    reserved("hvec3"),
    reserved("hvec4"),
    reserved("fvec2"),
    reserved("fvec3"),
    reserved("fvec4"),
    reserved("filter"),
    reserved("sizeof"),
    reserved("cast"),
    reserved("namespace"),
    reserved("using"),
    reserved("sampler3DRect"),
};
constexpr auto index = index_rows(rows);

}  // namespace

const KeywordRow* find_keyword(const Spelling& name) { return index.find(name).data(); }

void offer_keywords(ClosestSpelling& closest, const ast::Dialect& dialect) {
    for (const KeywordRow& each : rows) {
        if (each.keyword != Keyword::Reserved && each.availability.allows(dialect)) closest.offer(each.name);
    }
}

}  // namespace mspglsl::builtins
