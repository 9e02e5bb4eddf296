// The keywords of the core.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::words {

constexpr KeywordRow reserved(std::string_view name, Availability availability = always) {
    return {name, Keyword::Reserved, availability};
}

constexpr Availability image_memory =
    since(420, 310).or_with(ARB_shader_image_load_store, ARB_shader_storage_buffer_object);

constexpr Availability precisions = since(130, 100);
constexpr Availability layouts = since(140, 300).or_with(
    ARB_explicit_attrib_location, ARB_shading_language_420pack, ARB_fragment_coord_conventions,
    ARB_uniform_buffer_object, ARB_separate_shader_objects, ARB_conservative_depth, ARB_shader_image_load_store);

constexpr KeywordRow keywords[] = {
    word("true", Keyword::Boolean, 1),
    word("false", Keyword::Boolean, 0),
    {"struct", Keyword::Struct},
    {"precision", Keyword::DefaultPrecision, precisions},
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

    {"inout", Keyword::InOut},
    word("lowp", Keyword::Precision, Precision::Low, precisions),
    word("mediump", Keyword::Precision, Precision::Medium, precisions),
    word("highp", Keyword::Precision, Precision::High, precisions),
    {"layout", Keyword::Layout, layouts},

    // Deprecated spellings of `in` and `out`.
    {"attribute", Keyword::Attribute, always.before(420, 300).in(Vertex)},
    {"varying", Keyword::Varying, always.before(420, 300)},

    reserved("subroutine", since(400, 300)),
    reserved("resource", since(420, 300)),
    reserved("superp", since(130, 100)),
    reserved("common", modern),
    reserved("partition", modern),
    reserved("active", modern),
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
    reserved("filter", modern),
    reserved("sizeof"),
    reserved("cast"),
    reserved("namespace"),
    reserved("using"),
    reserved("sampler3DRect"),
};

constexpr JumpRow jumps[] = {
    {"break", JumpKind::Break},
    {"continue", JumpKind::Continue},
    {"discard", JumpKind::Discard, always.in(Fragment)},
};

constexpr StorageRow storages[] = {
    {Storage::Local, "a local variable", StorageClassFunction},
    {Storage::Parameter, "a parameter", StorageClassFunction},
    {Storage::Constant, "a global variable", StorageClassPrivate},
    {Storage::Global, "a global variable", StorageClassPrivate},
    {.kind = Storage::Input, .noun = "an input", .storage_class = StorageClassInput, .writers = {}},
    {Storage::Output, "an output", StorageClassOutput},
    {.kind = Storage::Uniform,
     .noun = "a uniform",
     .storage_class = StorageClassUniformConstant,
     .name = "uniform",
     .writers = {}},
    {Storage::Buffer, "a buffer", StorageClassStorageBuffer, "buffer",
     since(430, 310).or_with(ARB_shader_storage_buffer_object)},
    {.kind = Storage::PushConstant,
     .noun = "a push constant",
     .storage_class = StorageClassPushConstant,
     .writers = {}},
    {.kind = Storage::Shared,
     .noun = "a shared variable",
     .storage_class = StorageClassWorkgroup,
     .name = "shared",
     .availability = since(140, 310).in(ast::workgroup_stages),
     .is_shared_memory = true},
};

constexpr QualifierRow qualifiers[] = {
    {"const", Qualifier::Const},
    {"in", Qualifier::In},
    {"out", Qualifier::Out},
    {"smooth", Qualifier::Smooth, modern},
    {"flat", Qualifier::Flat, modern, DecorationFlat},
    {"noperspective", Qualifier::NoPerspective, modern, DecorationNoPerspective},
    {"centroid", Qualifier::Centroid, since(120, 300), DecorationCentroid},
    {"sample", Qualifier::Sample, since(400, 320).or_with(ARB_gpu_shader5, OES_shader_multisample_interpolation),
     DecorationSample, CapabilitySampleRateShading},
    {"patch", Qualifier::Patch,
     since(400, 320)
         .or_with(ARB_tessellation_shader, EXT_tessellation_shader, OES_tessellation_shader)
         .in({TessControl, TessEvaluation}),
     DecorationPatch},
    {"invariant", Qualifier::Invariant, since(120, 100), DecorationInvariant},
    {"precise", Qualifier::Precise, since(400, 320).or_with(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5)},
    {"coherent", Qualifier::Coherent, image_memory},
    {"volatile", Qualifier::Volatile, image_memory},
    {"restrict", Qualifier::Restrict, image_memory},
    {"readonly", Qualifier::ReadOnly, image_memory},
    {"writeonly", Qualifier::WriteOnly, image_memory},
};

constexpr Description description{.keywords = keywords, .jumps = jumps, .storages = storages, .qualifiers = qualifiers};

}  // namespace mspglsl::builtins::tables::words
