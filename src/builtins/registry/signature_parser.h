// Parses the signatures in the tables while C++ is compiled, so a typo fails the build and start-up does nothing.
//
//   signature: [precision] type '(' parameters ['[' optional parameters ']' | '...' | 'etc'] ')'
//   parameter: [role] ['signed' | 'unsigned' | 'wide'] type ['[' length ']']
//            | 'mask' number    a uint that has so many bits
//            | 'at' storage     the location of a variable of that storage, which stands for a pointer to it
//            | 'location' storage   the same, but it stays a number
//            | one of the `typed_roles`
//
// `...` takes any further values, and `etc` more like the last parameter.
// A type is spelt as in GLSL, with `N` for a size that the call decides (`bvecN`: bool to bvec4), or is generic in its
// scalar too: S is a scalar, T a scalar or vector, V a vector, V3 one of that size, and M a matrix. A parameterized
// type is written without its arguments, and takes those of the call.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "builtins/registry/numbered_tables.h"
#include "builtins/rows/signature.h"

namespace mspglsl::builtins::registry {

class SignatureParser {
public:
    constexpr explicit SignatureParser(const char* text) : next_(text) { advance(); }

    constexpr Signature parse();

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
        {"splat", Role::Splat},           {"inout", Role::InOut},
        {"argument", Role::TypeArgument}, {"out", Role::Out},
        {"updated", Role::Updated},       {"loaded", Role::Loaded},
        {"stored", Role::Stored},         {"interpolant", Role::Interpolant},
        {"const", Role::Constant},        {"literal", Role::Literal},
        {"enumerant", Role::Enumerant},
    };

    static constexpr Word<Shape> generic_shapes[] = {
        {"T", Shape::ScalarOrVector}, {"S", Shape::Scalar},
        {"V", Shape::Vector},         {"V2", Shape::Vector2},
        {"V3", Shape::Vector3},       {"V4", Shape::Vector4},
        {"M", Shape::Matrix},         {"Row", Shape::Row},
        {"Square", Shape::Square},    {"Transposed", Shape::Transposed},
    };

    static constexpr Word<Shape> vector_suffixes[] = {{"vec2", Shape::Vector2},   {"vec3", Shape::Vector3},
                                                      {"vec4", Shape::Vector4},   {"vec8", Shape::Vector8},
                                                      {"vec16", Shape::Vector16}, {"vecN", Shape::ScalarOrVector}};

    static constexpr Word<Shape> other_shapes[] = {
        {"void", Shape::Void},   {"mat4x3", Shape::Matrix4x3}, {"string", Shape::String},
        {"array", Shape::Array}, {"extent", Shape::Extent},    {"any", Shape::Any},
    };

    // Parameters whose role implies their type.
    static constexpr Word<Pattern> typed_roles[] = {
        {"sampler", {Shape::Sampler, Element::Generic, {}, Role::Image}},
        {"texture", {Shape::Texture, Element::Generic, {}, Role::Image}},
        {"image", {Shape::Image, Element::Generic, {}, Role::Image}},
        {"subpass", {Shape::Subpass, Element::Generic, {}, Role::Image}},
        {"attachment", {Shape::Attachment, Element::Generic, {}, Role::Image}},
        {"sampler1DArray",
         {Shape::NamedImage, Element::Fixed, {}, Role::Texture, packed_shape({.dim = spv::Dim1D, .arrayed = true})}},
        {"sampler2D", {Shape::NamedImage, Element::Fixed, {}, Role::Texture, packed_shape({})}},
        {"sampler2DArray", {Shape::NamedImage, Element::Fixed, {}, Role::Texture, packed_shape({.arrayed = true})}},
        {"sampler3D", {Shape::NamedImage, Element::Fixed, {}, Role::Texture, packed_shape({.dim = spv::Dim3D})}},
        {"function", {Shape::Function, Element::Fixed, {}, Role::Function}},
        {"text", {Shape::String, Element::Fixed, {}, Role::Text}},
        {"scope", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Scope}},
        {"storage", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Storage}},
        {"semantics", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Semantics}},
        {"execution", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::ExecutionScope}},
        {"counter", {Shape::AtomicCounter, Element::Fixed, {}, Role::Handle}},
        {"cluster", {Shape::Scalar, Element::Fixed, Scalar::Uint32, Role::ClusterSize}},
        {"lane", {Shape::Scalar, Element::Fixed, Scalar::Uint32, Role::Lane}},
        {"stream", {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Stream}},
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
            if (accept("mask")) return {Shape::Scalar, Element::Fixed, Scalar::Uint32, Role::Mask, parse_number()};
            if (accept("at")) return {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Located, parse_storage()};
            if (accept("location"))
                return {Shape::Scalar, Element::Fixed, Scalar::Int32, Role::Location, parse_storage()};
            accept(roles, pattern.role);
            accept(elements, pattern.element);
        }
        if (accept(generic_shapes, pattern.shape)) {
            if (pattern.element == Element::Fixed) pattern.element = Element::Generic;
        } else if (!accept_basic(pattern) && !accept(other_shapes, pattern.shape) && !accept(typed_roles, pattern) &&
                   !accept_opaque(pattern)) {
            throw std::logic_error("unknown type in a signature");
        }
        if (accept("[")) {
            pattern.length = parse_number();
            expect("]");
        }
        return pattern;
    }

    constexpr bool accept_basic(Pattern& pattern) {
        const size_t split = std::min(word_.rfind("vec"), word_.size());
        Shape shape = Shape::Scalar;
        const bool is_vector = find(vector_suffixes, word_.substr(split), shape);
        const std::string_view stem = is_vector ? word_.substr(0, split) : word_;
        for (const ScalarRow& row : scalars) {
            if (stem != (is_vector ? row.facts.prefix : row.facts.name)) continue;
            pattern.shape = shape;
            pattern.scalar = *row.kind;
            advance();
            return true;
        }
        return false;
    }

    constexpr bool accept_opaque(Pattern& pattern) {
        for (const OpaqueRow& row : opaque_types) {
            if (!accept(row.name)) continue;
            pattern.shape = Shape::Opaque;
            pattern.detail = static_cast<uint8_t>(&row - opaque_types.data());
            if (row.home == Home::Variable) pattern.role = Role::Handle;
            return true;
        }
        return false;
    }

    constexpr uint8_t parse_storage() {
        for (const StorageRow& row : storages) {
            if (row.located_as != spv::StorageClassMax && accept(row.name)) return static_cast<uint8_t>(*row.kind);
        }
        throw std::logic_error("unknown storage in a signature");
    }

    constexpr uint8_t parse_number() {
        int number = 0;
        for (const char digit : word_) {
            if (digit < '0' || digit > '9') throw std::logic_error("no number in a signature");
            number = number * 10 + digit - '0';
        }
        advance();
        return static_cast<uint8_t>(number);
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

constexpr Signature SignatureParser::parse() {
    Signature signature;
    accept(precisions, signature.precision);
    signature.result = parse_pattern();
    expect("(");
    bool is_optional = false;
    while (!accept(")")) {
        if (accept("[")) is_optional = true;
        if (accept("...")) {
            signature.is_variadic = true;
        } else if (accept("etc")) {
            signature.is_variadic = signature.repeats_last = true;
        } else if (is_optional) {
            signature.add_optional(parse_pattern());
        } else {
            signature.add(parse_pattern());
        }
        if (is_optional) accept("]");
        if (word_ != ")") expect(",");
    }
    expect("");
    for (size_t index = 0; index < signature.count; ++index)
        signature.takes_function |= signature.role(index) == Role::Function;
    const auto is_vector = [](Pattern pattern) { return pattern.is_generic(Shape::ScalarOrVector); };
    signature.is_uniform =
        (is_vector(signature.result) || signature.result.is_generic(Shape::Scalar)) && signature.count != 0 &&
        !signature.is_variadic &&
        std::all_of(signature.parameters.begin(), signature.parameters.begin() + signature.count, is_vector);
    return signature;
}

}  // namespace mspglsl::builtins::registry
