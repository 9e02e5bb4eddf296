// The keywords of the core.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::words {

constexpr KeywordRow reserved(std::string_view name, Availability availability = always) {
    return {name, Keyword::Reserved, availability};
}

constexpr Availability image_memory =
    since(420, 310).or_with(ARB_shader_image_load_store, ARB_shader_storage_buffer_object);

constexpr KeywordRow keywords[] = {
    word("true", Keyword::Boolean, 1),
    word("false", Keyword::Boolean, 0),
    {"struct", Keyword::Struct},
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

    {"inout", Keyword::InOut},
    word("lowp", Keyword::Precision, Precision::Low),
    word("mediump", Keyword::Precision, Precision::Medium),
    word("highp", Keyword::Precision, Precision::High),
    {"layout", Keyword::Layout},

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
    {"smooth", Qualifier::Smooth},
    {"flat", Qualifier::Flat, always, DecorationFlat},
    {"noperspective", Qualifier::NoPerspective, always, DecorationNoPerspective},
    {"centroid", Qualifier::Centroid, always, DecorationCentroid},
    {"sample", Qualifier::Sample, since(400, 320).or_with(ARB_gpu_shader5, OES_shader_multisample_interpolation),
     DecorationSample, CapabilitySampleRateShading},
    {"patch", Qualifier::Patch,
     since(400, 320)
         .or_with(ARB_tessellation_shader, EXT_tessellation_shader, OES_tessellation_shader)
         .in({TessControl, TessEvaluation}),
     DecorationPatch},
    {"invariant", Qualifier::Invariant, always, DecorationInvariant},
    {"precise", Qualifier::Precise, since(400, 320).or_with(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5)},
    {"coherent", Qualifier::Coherent, image_memory},
    {"volatile", Qualifier::Volatile, image_memory},
    {"restrict", Qualifier::Restrict, image_memory},
    {"readonly", Qualifier::ReadOnly, image_memory},
    {"writeonly", Qualifier::WriteOnly, image_memory},
};

constexpr Description description{.keywords = keywords, .jumps = jumps, .storages = storages, .qualifiers = qualifiers};

}  // namespace mspglsl::builtins::tables::words
