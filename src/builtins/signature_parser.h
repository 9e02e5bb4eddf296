// Parses the signatures in the tables while C++ is compiled, so a typo fails the build and start-up does nothing.
//
//   signature: [precision] type '(' parameters ['[' optional parameters ']' | '...'] ')'
//   parameter: [role] ['signed' | 'unsigned' | 'wide'] type | one of the `typed_roles`
//
// A type is spelt as in GLSL, with `N` for a size that the call decides (`bvecN`: bool to bvec4), or is generic in its
// scalar too: S is a scalar, T a scalar or vector, V a vector, V3 one of that size, and M a matrix.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "builtins/signature.h"

namespace mspglsl::builtins {

class SignatureParser {
public:
    constexpr explicit SignatureParser(const char* text) : next_(text) { advance(); }

    constexpr void parse(Signature& signature);

private:
    using Scalar = ast::Scalar;

    template <class Meaning>
    struct Word {
        std::string_view text;
        Meaning meaning;
    };

    static constexpr Word<ast::Precision> precisions[] = {
        {"highp", ast::Precision::High}, {"mediump", ast::Precision::Medium}, {"lowp", ast::Precision::Low}};

    static constexpr Word<Element> elements[] = {
        {"signed", Element::Signed}, {"unsigned", Element::Unsigned}, {"wide", Element::Wide}};

    static constexpr Word<Role> roles[] = {
        {"splat", Role::Splat},    {"out", Role::Out},         {"updated", Role::Updated},
        {"loaded", Role::Loaded},  {"stored", Role::Stored},   {"interpolant", Role::Interpolant},
        {"const", Role::Constant}, {"literal", Role::Literal},
    };

    static constexpr Word<Shape> generic_shapes[] = {
        {"T", Shape::ScalarOrVector}, {"S", Shape::Scalar},      {"V", Shape::Vector},
        {"V3", Shape::Vector3},       {"V4", Shape::Vector4},    {"M", Shape::Matrix},
        {"Row", Shape::Row},          {"Square", Shape::Square}, {"Transposed", Shape::Transposed},
    };

    static constexpr Word<Scalar> scalars[] = {
        {"float", Scalar::Float32},   {"int", Scalar::Int32},      {"uint", Scalar::Uint32},
        {"bool", Scalar::Bool},       {"double", Scalar::Float64}, {"int16_t", Scalar::Int16},
        {"uint16_t", Scalar::Uint16}, {"int64_t", Scalar::Int64},  {"uint64_t", Scalar::Uint64},
    };

    static constexpr Word<Scalar> vector_prefixes[] = {
        {"", Scalar::Float32},  {"i", Scalar::Int32},     {"u", Scalar::Uint32},  {"b", Scalar::Bool},
        {"d", Scalar::Float64}, {"f16", Scalar::Float16}, {"i8", Scalar::Int8},   {"u8", Scalar::Uint8},
        {"i16", Scalar::Int16}, {"u16", Scalar::Uint16},  {"i64", Scalar::Int64}, {"u64", Scalar::Uint64},
    };

    static constexpr Word<Shape> vector_suffixes[] = {
        {"vec2", Shape::Vector2}, {"vec3", Shape::Vector3}, {"vec4", Shape::Vector4}, {"vecN", Shape::ScalarOrVector}};

    static constexpr Word<Shape> other_shapes[] = {
        {"void", Shape::Void},
        {"mat4x3", Shape::Matrix4x3},
        {"positions", Shape::ThreePositions},
        {"accelerationStructure", Shape::AccelerationStructure},
        {"string", Shape::String},
        {"coopmat", Shape::CooperativeMatrix},
        {"array", Shape::Array},
        {"extent", Shape::Extent},
    };

    // Parameters whose role implies their type.
    static constexpr Word<Pattern> typed_roles[] = {
        {"sampler", {Shape::Sampler, Element::Generic, {}, Role::Image}},
        {"texture", {Shape::Texture, Element::Generic, {}, Role::Image}},
        {"image", {Shape::Image, Element::Generic, {}, Role::Image}},
        {"subpass", {Shape::Subpass, Element::Generic, {}, Role::Image}},
        {"scope", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Scope}},
        {"storage", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Storage}},
        {"semantics", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Semantics}},
        {"execution", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::ExecutionScope}},
        {"counter", {Shape::AtomicCounter, Element::Fixed, {}, Role::Handle}},
        {"query", {Shape::RayQuery, Element::Fixed, {}, Role::Handle}},
        {"committed", {Shape::Scalar, Element::Fixed, Scalar::Bool, Role::Committed}},
        {"cluster", {Shape::Scalar, Element::Fixed, Scalar::Uint32, Role::ClusterSize}},
        {"lane", {Shape::Scalar, Element::Fixed, Scalar::Uint32, Role::Lane}},
        {"stream", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Stream}},
        {"payload", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Payload}},
        {"callable", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::CallableData}},
    };

    template <class Meaning, size_t Count>
    static constexpr bool find(const Word<Meaning> (&words)[Count], std::string_view text, Meaning& meaning) {
        const size_t size = text.size();
        for (const Word<Meaning>& word : words) {
            if (word.text.size() != size || word.text != text) continue;
            meaning = word.meaning;
            return true;
        }
        return false;
    }

    template <class Meaning, size_t Count>
    constexpr bool accept(const Word<Meaning> (&words)[Count], Meaning& meaning) {
        if (!find(words, word_, meaning)) return false;
        advance();
        return true;
    }

    constexpr Pattern parse_pattern() {
        Pattern pattern;
        // Generic types are the commonest, and the only words that start with a capital.
        if (word_.empty() || word_[0] > 'Z') {
            accept(roles, pattern.role);
            accept(elements, pattern.element);
        }
        if (accept(generic_shapes, pattern.shape)) {
            if (pattern.element == Element::Fixed) pattern.element = Element::Generic;
        } else if (accept(scalars, pattern.scalar)) {
            pattern.shape = Shape::Scalar;
        } else if (!accept_vector(pattern) && !accept(other_shapes, pattern.shape) && !accept(typed_roles, pattern)) {
            throw std::logic_error("unknown type in a signature");
        }
        return pattern;
    }

    constexpr bool accept_vector(Pattern& pattern) {
        constexpr size_t suffix_size = 4;
        if (word_.size() < suffix_size) return false;
        const size_t split = word_.size() - suffix_size;
        if (!find(vector_suffixes, word_.substr(split), pattern.shape) ||
            !find(vector_prefixes, word_.substr(0, split), pattern.scalar)) {
            return false;
        }
        advance();
        return true;
    }

    constexpr bool accept(std::string_view text) {
        if (word_ != text) return false;
        advance();
        return true;
    }

    constexpr void expect(std::string_view text) {
        if (!accept(text)) throw std::logic_error("misplaced punctuation in a signature");
    }

    static constexpr bool is_punctuation(char letter) {
        return letter == '(' || letter == ')' || letter == ',' || letter == '[' || letter == ']';
    }

    constexpr void advance() {
        while (*next_ == ' ') ++next_;
        const char* start = next_;
        if (is_punctuation(*next_)) {
            ++next_;
        } else {
            while (*next_ != '\0' && *next_ != ' ' && !is_punctuation(*next_)) ++next_;
        }
        word_ = {start, static_cast<size_t>(next_ - start)};
    }

    const char* next_;
    std::string_view word_;
};

constexpr void SignatureParser::parse(Signature& signature) {
    accept(precisions, signature.precision);
    signature.result = parse_pattern();
    expect("(");
    bool is_optional = false;
    while (!accept(")")) {
        if (accept("[")) is_optional = true;
        if (accept("...")) {
            signature.is_variadic = true;
        } else if (is_optional) {
            signature.add_optional(parse_pattern());
        } else {
            signature.add(parse_pattern());
        }
        if (is_optional) accept("]");
        if (word_ != ")") expect(",");
    }
    expect("");
    const auto is_vector = [](Pattern pattern) { return pattern.is_generic(Shape::ScalarOrVector); };
    signature.is_uniform =
        (is_vector(signature.result) || signature.result.is_generic(Shape::Scalar)) && signature.count != 0 &&
        !signature.is_variadic &&
        std::all_of(signature.parameters.begin(), signature.parameters.begin() + signature.count, is_vector);
}

constexpr Signature::Signature(const char* text) { SignatureParser(text).parse(*this); }

}  // namespace mspglsl::builtins
