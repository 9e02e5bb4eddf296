#include "harness/generator/types.h"

#include <algorithm>

namespace mspglsl::tests::generator {
namespace {

// The driver's compile time grows with every scalar that is copied.
constexpr int max_part_scalars = 6;

std::string digest_function(const Type& type) {
    std::string sum = type.base == Base::Float ? "uint(int(x))" : "uint(x)";
    if (type.shape != Shape::Scalar) {
        sum = "0u";
        for (int k = 0; k < type.size(); ++k) sum = cat({"(", sum, " * 7u + digest(x", type.selector(k), "))"});
    }
    return cat({"uint digest(", type.name, " x) { return ", sum, "; }\n"});
}

std::string tame_function(const Type& type) {
    std::string body = "return clamp(x, -60.0, 60.0);";
    if (type.shape == Shape::Matrix) {
        body.clear();
        for (int k = 0; k < type.size(); ++k)
            body += cat({"x", type.selector(k), " = tame(x", type.selector(k), "); "});
        body += "return x;";
    }
    return cat({type.name, " tame(", type.name, " x) { ", body, " }\n"});
}

}  // namespace

std::string cat(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
}

int Type::scalar_count() const {
    int count = shape == Shape::Scalar ? 1 : 0;
    for (const Type* part : parts) count += part->scalar_count();
    return count;
}

bool Type::holds_bool() const {
    if (shape == Shape::Scalar) return base == Base::Bool;
    return std::any_of(parts.begin(), parts.end(), [](const Type* part) { return part->holds_bool(); });
}

bool Type::leads_to(const Type& other) const {
    if (this == &other) return true;
    if (shape == Shape::Vector) return other.is_scalar_or_vector() && other.base == base && other.size() <= size();
    return std::any_of(parts.begin(), parts.end(), [&](const Type* part) { return part->leads_to(other); });
}

std::string Type::selector(int part) const {
    return shape == Shape::Struct ? ".m" + std::to_string(part) : cat({"[", std::to_string(part), "]"});
}

Types::Types(Random& random) : random_(random) {
    for (int count = random.between(2, 4); count > 0; --count) {
        if (random.chance(50)) {
            invent_array();
        } else {
            invent_struct();
        }
    }
}

const Type& Types::intern(Type type) {
    const auto found =
        std::find_if(all_.begin(), all_.end(), [&](const Type& known) { return known.name == type.name; });
    return found != all_.end() ? *found : all_.emplace_back(std::move(type));
}

const Type& Types::vector(Base base, int size) {
    constexpr const char* scalars[] = {"bool", "int", "uint", "float"};
    constexpr const char* vectors[] = {"bvec", "ivec", "uvec", "vec"};
    const Type& scalar = intern({Shape::Scalar, base, scalars[static_cast<int>(base)], {}});
    if (size == 1) return scalar;
    return intern({Shape::Vector, base, vectors[static_cast<int>(base)] + std::to_string(size),
                   std::vector(static_cast<std::size_t>(size), &scalar)});
}

const Type& Types::matrix(int columns, int rows) {
    return intern({Shape::Matrix, Base::Float, cat({"mat", std::to_string(columns), "x", std::to_string(rows)}),
                   std::vector(static_cast<std::size_t>(columns), &vector(Base::Float, rows))});
}

Base Types::any_base() {
    constexpr Base weighted[] = {Base::Bool, Base::Int, Base::Int, Base::Uint, Base::Uint, Base::Float, Base::Float};
    return random_.pick(weighted);
}

const Type& Types::any_scalar_or_vector() {
    const Base base = any_base();
    return vector(base, random_.chance(50) ? 1 : random_.between(2, 4));
}

const Type& Types::any() {
    if (!aggregates_.empty() && random_.chance(22)) return *random_.pick(aggregates_);
    if (!random_.chance(10)) return any_scalar_or_vector();
    const int columns = random_.between(2, 3);
    return matrix(columns, random_.between(2, 3));
}

const Type& Types::small_part() {
    for (;;) {
        const Type& type = any();
        if (type.scalar_count() <= max_part_scalars) return type;
    }
}

void Types::invent_array() {
    const Type& element = small_part();
    const int length = random_.between(2, element.scalar_count() > 2 ? 2 : 4);
    std::string name = element.name;
    name.insert(std::min(name.find('['), name.size()), cat({"[", std::to_string(length), "]"}));
    aggregates_.push_back(&intern({Shape::Array, {}, name, std::vector(static_cast<std::size_t>(length), &element)}));
}

void Types::invent_struct() {
    Type type{Shape::Struct, {}, "S" + std::to_string(aggregates_.size()), {}};
    for (int count = random_.between(1, 3); count > 0; --count) type.parts.push_back(&small_part());
    aggregates_.push_back(&intern(type));
}

// A type is interned after its parts, so each declaration follows those that it needs.
std::string Types::declarations() const {
    std::string text;
    for (const Type& type : all_) {
        if (type.shape == Shape::Struct) {
            text += cat({"struct ", type.name, " {"});
            for (std::size_t k = 0; k < type.parts.size(); ++k) {
                text += cat({" ", type.parts[k]->name, " m", std::to_string(k), ";"});
            }
            text += " };\n";
        }
        text += digest_function(type);
        if (type.is_numeric() && type.base == Base::Float) text += tame_function(type);
    }
    return text;
}

}  // namespace mspglsl::tests::generator
