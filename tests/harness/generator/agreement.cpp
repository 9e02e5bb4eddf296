#include "harness/generator/agreement.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <set>

#include "harness/base/random.h"
#include "harness/base/text.h"
#include "harness/vulkan/gpu.h"

namespace mspglsl::tests::agreement {
namespace {

// Each invocation takes one sample. A slot of the two buffers holds one vector, in the member for its family.
constexpr std::size_t sample_count = 16;
constexpr std::size_t slot_words = 24;
constexpr const char* agreement_head = R"(#version 450
layout(local_size_x = 16) in;
struct Slot { dvec4 d; vec4 f; ivec4 i; uvec4 u; };
layout(std430, binding = 0) writeonly buffer Out { Slot o[]; };
layout(std430, binding = 1) readonly buffer In { Slot i[]; };
uint lane = gl_LocalInvocationIndex;
)";

struct GlslType {
    std::string name;
    char family = 'f';
    std::size_t columns = 1;
    std::size_t rows = 1;

    explicit GlslType(std::string spelling) : name(std::move(spelling)) {
        family = contains("diub", name.substr(0, 1)) ? name[0] : 'f';
        if (contains(name, "vec") || contains(name, "mat")) rows = static_cast<std::size_t>(name.back() - '0');
        if (contains(name, "mat")) columns = static_cast<std::size_t>(name[name.size() - 3] - '0');
    }

    [[nodiscard]] bool is_float() const { return family == 'f' || family == 'd'; }
    [[nodiscard]] char member() const { return family == 'b' ? 'u' : family; }
};

std::string prefix_of(char family) { return family == 'f' ? "" : std::string(1, family); }

std::string vector_name(char family, std::size_t size) {
    if (size > 1) return fmt::format("{}vec{}", prefix_of(family), size);
    constexpr const char* scalars[] = {"float", "double", "int", "uint", "bool"};
    return scalars[std::string_view("fdiub").find(family)];
}

// The placeholders are capitals that stand alone, and N and @.
std::string substitute(const std::string& text, char family, std::size_t size) {
    const std::map<char, std::string> types = {{'T', vector_name(family, size)}, {'S', vector_name(family, 1)},
                                               {'B', vector_name('b', size)},    {'I', vector_name('i', size)},
                                               {'U', vector_name('u', size)},    {'N', std::to_string(size)},
                                               {'@', prefix_of(family)}};
    std::string result;
    for (const char letter : text) {
        const bool inside_name = letter != 'N' && !result.empty() && std::isalpha(result.back()) != 0;
        result += types.contains(letter) && !inside_name ? types.at(letter) : std::string(1, letter);
    }
    return result;
}

double wrapped(double value, char family) {
    if (family == 'f' || family == 'd') return value;
    const auto word = static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    return family == 'i' ? static_cast<double>(static_cast<std::int32_t>(word)) : word;
}

double draw_float(Random& random, Domain domain) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    switch (domain) {
    case Domain::NonZero: return random.between(1, 32) / (random.chance(50) ? 8.0 : -8.0);
    case Domain::NoTie: return (random.between(-24, 23) * 2 + 1) / 16.0;
    case Domain::Positive: return random.between(1, 32) / 8.0;
    case Domain::Invertible:
    case Domain::BelowOne: return random.between(-3, 3) / 4.0;
    case Domain::Large: return random.between(9, 32) / 8.0;
    case Domain::Special: return random.pick(std::array{0.0, 1.5, infinity, -infinity, std::nan("")});
    default: return random.between(-16, 16) / 4.0;
    }
}

double draw_integer(Random& random, Domain domain) {
    switch (domain) {
    case Domain::NonZero: return random.chance(50) ? random.between(1, 9) : random.between(-9, -2);
    case Domain::Positive: return random.between(1, 15);
    case Domain::BelowOne: return random.between(0, 2);
    case Domain::Large: return random.between(16, 100000);
    case Domain::FloatBits: return (random.word() & 0x83ff8fffU) | 0x3c003000U;
    default:
        if (random.chance(30)) return random.word();
        return random.chance(30) ? random.pick(std::array{0x7fffffffU, 0x80000001U, 0x10000U}) + 0.0
                                 : random.between(-3, 20);
    }
}

Value draw_value(Random& random, const GlslType& type, Domain domain) {
    Value value;
    for (std::size_t k = 0; k < type.columns * type.rows; ++k) {
        const double heavy = domain == Domain::Invertible && k % (type.rows + 1) == 0 ? 4 : 0;
        value.push_back(type.is_float()      ? draw_float(random, domain) + heavy
                        : type.family == 'b' ? random.between(0, 1)
                                             : wrapped(draw_integer(random, domain), type.family));
    }
    return value;
}

std::string literal_of(const GlslType& type, const Value& value) {
    std::vector<std::string> components;
    for (const double x : value) {
        if (!std::isfinite(x)) {
            components.push_back(
                fmt::format("uintBitsToFloat({}u)", std::bit_cast<std::uint32_t>(static_cast<float>(x))));
        } else {
            components.push_back(type.is_float() ? fmt::format("{:.4f}", x)
                                                 : fmt::format("{:.0f}{}", x, type.family == 'u' ? "u" : ""));
        }
    }
    return fmt::format("{}({})", type.name, fmt::join(components, ", "));
}

// Where the samples of one value lie: column c of sample s is in slot `first + c * sample_count + s`.
struct Slots {
    GlslType type;
    std::size_t first = 0;

    [[nodiscard]] std::string place(const char* buffer, std::size_t column) const {
        return fmt::format("{}[{} + lane].{}", buffer, first + column * sample_count, type.member());
    }

    [[nodiscard]] std::size_t word(std::size_t sample, std::size_t component) const {
        const std::size_t slot = first + component / type.rows * sample_count + sample;
        const std::size_t row = component % type.rows;
        return slot * slot_words +
               (type.family == 'd' ? 2 * row : 8 + 4 * std::string_view("fiu").find(type.member()) + row);
    }

    void write(Words& words, std::size_t sample, const Value& value) const {
        for (std::size_t k = 0; k < value.size(); ++k) {
            std::uint32_t& target = words[word(sample, k)];
            if (type.family == 'd') std::memcpy(&target, &value[k], sizeof(double));
            if (type.family == 'f') target = std::bit_cast<std::uint32_t>(static_cast<float>(value[k]));
            if (!type.is_float()) target = static_cast<std::uint32_t>(wrapped(value[k], 'u'));
        }
    }

    [[nodiscard]] double read(const Words& words, std::size_t sample, std::size_t component) const {
        const std::size_t at = word(sample, component);
        if (type.family == 'd') return std::bit_cast<double>(words[at] | (std::uint64_t{words[at + 1]} << 32U));
        return type.family == 'f' ? std::bit_cast<float>(words[at]) : wrapped(words[at], type.family);
    }
};

// One shader with some overloads of a row.
class AgreementShader {
public:
    explicit AgreementShader(const Row& row) : row_(row) {}

    void add_overload(const std::string& pattern, char family, std::size_t size) {
        const std::string signature = substitute(pattern, family, size);
        const std::vector<std::string> halves = split(signature.substr(0, signature.size() - 1), "(");
        const GlslType result(halves[0]);
        const std::string expression = substitute(row_.expression, family, size);

        body_ += substitute("{\nT first, second; I exponent;\n", family, size);
        std::vector<Slots> parameters;
        for (const std::string& type : split(halves[1], ",")) {
            parameters.push_back(allocate(inputs_, GlslType(type)));
            load("xyzw"[parameters.size() - 1], parameters.back());
        }
        const std::vector<Sample> samples = draw_samples(parameters);
        store(expression, {allocate(outputs_, result), false, samples});

        if (!contains(expression, "first") && !contains(expression, "exponent")) {
            // A global constant needs a constant expression, so the compiler has to fold these.
            const std::string table = fmt::format("folded{}", outcomes_.size());
            tables_ += fmt::format("#define F(x, y, z, w) {}\nconst {} {}[] = {{\n", expression, result.name, table);
            for (const Sample& sample : samples) tables_ += fmt::format("F({}),\n", sample.call);
            tables_ += "};\n#undef F\n";
            store(table + "[lane]", {allocate(outputs_, result), true, samples});
        }
        body_ += "}\n";
    }

    // The compile time of older lavapipes grows with the square of a shader's loads and stores.
    [[nodiscard]] bool is_full() const { return inputs_.size() + outputs_.size() >= 16 * sample_count * slot_words; }

    void check() const {
        const std::string text = agreement_head + tables_ + "void main() {\n" + body_ + "}\n";
        const std::vector<Module> modules = {Module(build({"agreement.comp", text}))};
        Scene scene = make_scene(modules, Data::Counting);
        scene.buffers[Scene::input_buffer].words = inputs_;
        scene.buffers[Scene::output_buffer].words = outputs_;
        const Words words = execute(modules, scene).buffers[Scene::output_buffer];
        for (const Outcome& outcome : outcomes_) compare(outcome, words);
    }

private:
    struct Sample {
        std::string call;
        Value expected;
    };

    struct Outcome {
        Slots slots;
        bool folded = false;
        std::vector<Sample> samples;
    };

    static Slots allocate(Words& words, const GlslType& type) {
        Slots slots{type, words.size() / slot_words};
        words.resize(words.size() + type.columns * sample_count * slot_words, 0xdeadbeefU);
        return slots;
    }

    std::vector<Sample> draw_samples(const std::vector<Slots>& parameters) {
        std::vector<Sample> samples;
        while (samples.size() < sample_count) {
            std::array<Value, 4> values;
            std::array<std::string, 4> literals = {"_", "_", "_", "_"};
            for (std::size_t k = 0; k < parameters.size(); ++k) {
                values[k] =
                    draw_value(random_, parameters[k].type, k < row_.domains.size() ? row_.domains[k] : Domain::Any);
                literals[k] = literal_of(parameters[k].type, values[k]);
                parameters[k].write(inputs_, samples.size(), values[k]);
            }
            samples.push_back({fmt::format("{}", fmt::join(literals, ", ")),
                               row_.reference(values[0], values[1], values[2], values[3])});
        }
        return samples;
    }

    void load(char name, const Slots& slots) {
        std::vector<std::string> columns;
        for (std::size_t k = 0; k < slots.type.columns; ++k) {
            columns.push_back(
                fmt::format("{}({})", vector_name(slots.type.family, slots.type.rows), slots.place("i", k)));
        }
        body_ += fmt::format("{0} {1} = {0}({2});\n", slots.type.name, name, fmt::join(columns, ", "));
    }

    void store(const std::string& value, Outcome outcome) {
        const GlslType& type = outcome.slots.type;
        body_ += fmt::format("{{ {} result = {};\n", type.name, value);
        for (std::size_t k = 0; k < type.columns; ++k) {
            body_ += fmt::format("{} = {}(result{}{});\n", outcome.slots.place("o", k), vector_name(type.member(), 4),
                                 type.columns > 1 ? fmt::format("[{}]", k) : "", type.rows < 4 ? ", ivec3(0)" : "");
        }
        body_ += "}\n";
        outcomes_.push_back(std::move(outcome));
    }

    // Vulkan lets a driver approximate much more loosely than the compiler should.
    static double tolerance(const Outcome& outcome) {
        if (outcome.slots.type.family == 'f') return outcome.folded ? 1e-5 : 1e-3;
        if (outcome.slots.type.family == 'd') return outcome.folded ? 1e-13 : 1e-6;
        return 0;
    }

    static void compare(const Outcome& outcome, const Words& words) {
        for (std::size_t sample = 0; sample < sample_count; ++sample) {
            const auto& [call, value] = outcome.samples[sample];
            for (std::size_t k = 0; k < outcome.slots.type.columns * outcome.slots.type.rows; ++k) {
                const double expected = wrapped(value.at(k), outcome.slots.type.family);
                const double actual = outcome.slots.read(words, sample, k);
                if (std::abs(actual - expected) <= tolerance(outcome) * std::max(1.0, std::abs(expected))) continue;
                throw std::runtime_error(fmt::format("for {}, component {} is {} {}, and {} in C++", call, k, actual,
                                                     outcome.folded ? "when folded" : "at run time", expected));
            }
        }
    }

    const Row& row_;
    Random random_{1};
    std::string tables_;
    std::string body_;
    Words inputs_;
    Words outputs_;
    std::vector<Outcome> outcomes_;
};

}  // namespace

Reference each(double (*function)(double x, double y, double z, double w)) {
    return [function](const Value& x, const Value& y, const Value& z, const Value& w) {
        Value result;
        for (std::size_t k = 0; k < std::max({x.size(), y.size(), z.size()}); ++k) {
            const auto at = [k](const Value& value) { return value.empty() ? 0 : value[k % value.size()]; };
            result.push_back(function(at(x), at(y), at(z), at(w)));
        }
        return result;
    };
}

void check_row(const Row& row) {
    std::set<std::string> seen;
    std::vector<AgreementShader> shaders;
    for (const std::string& pattern : split_words(row.signature)) {
        for (const char family : row.families) {
            for (std::size_t size = contains(pattern, "N") ? 2 : 1; size <= 4; ++size) {
                if (!seen.insert(substitute(pattern, family, size)).second) continue;
                if (shaders.empty() || shaders.back().is_full()) shaders.emplace_back(row);
                shaders.back().add_overload(pattern, family, size);
            }
        }
    }
    for (const AgreementShader& shader : shaders) shader.check();
}

}  // namespace mspglsl::tests::agreement
