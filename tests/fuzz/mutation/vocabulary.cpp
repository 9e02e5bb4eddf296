#include "fuzz/mutation/vocabulary.h"

#include <algorithm>
#include <unordered_map>

#include "builtins/rows/lookup.h"
#include "fuzz/mutation/tokens.h"
#include "harness/base/text.h"

namespace mspglsl::tests::fuzz {
namespace {

template <class Rows>
void add_names(Family& names, const Rows& rows) {
    for (const auto& row : rows) {
        const std::string name{std::string_view(row.name)};
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
}

Family type_names() {
    Family names = split_words(
        "bool int uint float double float16_t int8_t uint8_t int16_t uint16_t int64_t uint64_t void atomic_uint "
        "sampler samplerShadow sampler2DShadow samplerCubeShadow sampler2DArrayShadow subpassInput subpassInputMS "
        "rayQueryEXT accelerationStructureEXT mat2 mat3 mat4 mat2x3 mat3x2 mat4x3 mat3x4 dmat2 dmat3 f16mat2 f16mat4");
    for (const char size : {'2', '3', '4'}) {
        for (const std::string& vector : split_words("bvec ivec uvec vec dvec f16vec i8vec u16vec i64vec u64vec")) {
            names.push_back(vector + size);
        }
    }
    for (const std::string& kind : split_words("sampler isampler texture image uimage")) {
        for (const std::string& shape : split_words("1D 2D 3D Cube 2DArray CubeArray 2DMS 2DRect Buffer")) {
            names.push_back(kind + shape);
        }
    }
    return names;
}

void add_built_ins(Vocabulary& words) {
    add_names(words.functions, builtins::function_rows());
    add_names(words.variables, builtins::variable_rows());
    for (const builtins::BlockRow& block : builtins::builtin_blocks()) add_names(words.variables, block.members);
    add_names(words.others.emplace_back(), builtins::constant_rows());
    add_names(words.layouts, builtins::layout_rows());
    add_names(words.extensions, builtins::extension_rows());
}

void add_phrases(Vocabulary& words) {
    words.expressions = split(
        "($)|-$|~$|!$|$++|--$|`($)|`(`($))|`($, @)|`[]($, $)[@]|$ + @|$ * '|$ / @|$ % @|$ << @|$ & @|($ = @)|($ += @)|"
        "(@, $)|($ == $ ? $ : $)|(@ > ' ? $ : @)|(true ? $ : @)|($ != @ && @ < @)|$[@]|$[']|$.x|$.yx|$.xxx|$.length()|"
        "nonuniformEXT($)|abs($)|mix($, $, @ < @)|{$, @}|{}|"
        "(false ? $ : ')|(@ > ' ? ' : $)|($, $)|($ = $)|$ - $|`[2]($, $)|($ == $)",
        "|");
    words.statements = split(
        "{ $ }|$ $|if (@ > ') { $ }|if (@ == @) { $ } else { $ }|if (false) { $ }|if (@ < @) { $ return; }|"
        "for (int k = 0; k < @; ++k) { $ }|for (;;) { $ if (@ != @) break; }|while (@ < @) { $ continue; }|"
        "do { $ } while (@ > @);|do { $ break; } while (true);|switch (int(@)) { case 1: $ default: break; case ': $ }|"
        "switch (') { default: $ }|$ break;|$ continue;|$ return;|$ return @;|$ discard;|$ barrier();|$ @;|$ @ = @;|"
        "$ @ = `(@);|[[unroll]] $|[[flatten]] $|again: $|$ if (@ > @) goto again;|` t = `(@); $|const ` t = `('); $|"
        "precise ` t = `(@); $|` t[2]; $|struct T { ` m; } t; $|"
        "for (; @ > '; #) {}|for (#; @ > '; #) { continue; }|for (; #, @ > ';) { $ }|do {} while (#, @ < @);|"
        "@ > ' ? # : #;|@ > ' && (#, true);|if (#, true) { $ }|switch (#, ') { case 1: $ }|return #;|"
        "for (;; #) { break; }|while (true) { $ }|for (;;) { switch (int(@)) { case 0: continue; case 1: return; } $ "
        "break; }",
        "|");
    words.declarations = split(
        "` t;|const ` t = `(');|shared ` t;|struct T { ` m; ` n[2]; };|layout(constant_id = 7) const int t = ';|"
        "layout(constant_id = 8) const bool t = true;|layout(location = 9) in ` t;|layout(location = 9) out ` t;|"
        "layout(binding = 9) uniform ` t;|layout(binding = 9) uniform U { ` m; ` t; };|` t(` p) { return p; }|"
        "layout(binding = 9) buffer B { ` m; ` n[]; } t;|layout(push_constant) uniform P { ` t; };|"
        "layout(location = 9) out O { ` m; ` t; };|void t(inout ` p) {}|invariant @;|precise @;|precision lowp `;",
        "|");
    words.array_sizes = split("[]|[1]|[2]|[3]|[2][2]|[][2]|[']|[@]|[@ - @]|[@ > ' ? @ : ']", "|");
    words.storages = split(
        "|shared|precise|mediump|layout(location = 12) out|layout(binding = 12) buffer Moved {|"
        "layout(binding = 12, std140, row_major) buffer Moved {|layout(binding = 12) coherent volatile buffer Moved {",
        "|");
}

Vocabulary make_vocabulary() {
    Vocabulary words;
    words.types = type_names();
    words.qualifiers = split_words(
        "in out inout const uniform buffer shared flat smooth noperspective centroid sample patch invariant precise "
        "highp mediump lowp readonly writeonly coherent volatile restrict devicecoherent nonprivate nonuniformEXT "
        "perprimitiveEXT pervertexEXT taskPayloadSharedEXT rayPayloadEXT rayPayloadInEXT hitAttributeEXT "
        "callableDataEXT callableDataInEXT attribute varying");
    words.numbers = split_words(
        "0 1 2 3 4 5 7 8 16 31 32 33 64 255 256 4096 65536 0x7fffffff 0x80000000 0xffffffff 0u 1u 2u 4u 32u "
        "4294967295u "
        "0.0 1.0 0.5 1e38 1e-45 1e99 2.0lf 1.0hf 1l 0xfffffffffffffffful 1s 2us true false");
    words.swizzles = split_words("x y z w r a xy yx xx zw rg xyz zyx rgb xyzw wzyx rgba");
    words.versions = split("140|150|330|400|420|430|450|460|310 es|320 es", "|");
    for (const std::string_view family :
         {"+ - * / % & | ^ << >>", "< > <= >= == != && || ^^", "++ -- ~ !",
          "= += -= *= /= %= &= |= ^= <<= >>=", "break continue return discard demote", "if while switch"}) {
        words.others.push_back(split_words(family));
    }
    add_built_ins(words);
    add_phrases(words);
    return words;
}

}  // namespace

const Family* Vocabulary::family_of(std::string_view word) const {
    static const auto families = [this] {
        std::vector<const Family*> all{&types, &qualifiers, &numbers, &functions, &variables, &layouts};
        for (const Family& family : others) all.push_back(&family);
        std::unordered_map<std::string_view, const Family*> index;
        for (const Family* family : all) {
            for (const std::string& member : *family) index.emplace(member, family);
        }
        return index;
    }();
    if (is_number(word)) return &numbers;
    const auto found = families.find(word);
    return found == families.end() ? nullptr : found->second;
}

const Vocabulary& vocabulary() {
    static const Vocabulary words = make_vocabulary();
    return words;
}

}  // namespace mspglsl::tests::fuzz
