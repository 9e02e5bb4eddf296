#include <set>

#include "harness/generator/program.h"
#include "harness/generator/types.h"

namespace mspglsl::tests::generator {
namespace {

constexpr int statements_after_filling = 24;

constexpr const char* partial_writes_head = R"(
layout(std430, binding = 0) buffer Out { uint o[]; };
layout(std430, binding = 1) readonly buffer In { uint i[]; };
)";

// A local, or a part of one that constant indices lead to.
struct Part {
    std::string name;
    const Type* type = nullptr;

    [[nodiscard]] Part part(int index) const {
        return {name + type->selector(index), type->parts[static_cast<std::size_t>(index)]};
    }
};

// The locals start undefined and are filled piece by piece, in any order and with repeats. Then their parts are
// overwritten and copied to one another, also in branches and loops.
class PartialWriter {
public:
    explicit PartialWriter(std::uint64_t seed) : random_(seed) {}

    std::string write() {
        for (int index = 0; index < 3; ++index) {
            locals_.push_back({"v" + std::to_string(index), &types_.any_aggregate()});
            text_ += cat({locals_.back().type->name, " ", locals_.back().name, ";\n"});
        }
        for (int count = random_.between(4, 16); count > 0; --count) write_store();
        for (const Part& local : locals_) fill(local);
        for (int count = random_.between(0, statements_after_filling); count > 0; --count) write_statement();
        for (const Part& local : locals_) observe(local);
        return cat({"#version 450\nlayout(local_size_x = 1) in;\n", types_.declarations(), partial_writes_head,
                    "void main() {\nuint lane = gl_WorkGroupID.x, trace = 1u;\n", text_, "o[lane] = trace;\n}\n"});
    }

private:
    Part any_part() {
        Part part = random_.pick(locals_);
        for (int odds = 92; !part.type->parts.empty() && random_.chance(odds); odds = 70)
            part = part.part(random_.between(0, part.type->size() - 1));
        return part;
    }

    bool is_defined(const Part& part) const {
        if (part.type->parts.empty()) return defined_.contains(part.name);
        for (int index = 0; index < part.type->size(); ++index) {
            if (!is_defined(part.part(index))) return false;
        }
        return true;
    }

    void define(const Part& part) {
        if (part.type->parts.empty()) defined_.insert(part.name);
        for (int index = 0; index < static_cast<int>(part.type->parts.size()); ++index) define(part.part(index));
    }

    std::string value(const Type& type) {
        for (int retry = 0; retry < 4; ++retry) {
            if (const Part source = any_part(); source.type == &type && is_defined(source)) return source.name;
        }
        if (type.parts.empty()) {
            const std::string number = std::to_string(random_.between(0, 40)) + "u";
            const std::string word = random_.chance(50) ? number : cat({"i[lane + ", number, "]"});
            return cat({type.name, "(", word, type.base == Base::Bool ? " & 1u)" : ")"});
        }
        std::string arguments;
        for (const Type* part : type.parts) arguments += cat({arguments.empty() ? "" : ", ", value(*part)});
        return cat({type.name, "(", arguments, ")"});
    }

    void store(const Part& part) {
        text_ += cat({part.name, " = ", value(*part.type), ";\n"});
        define(part);
    }

    void write_store() {
        const Part part = any_part();
        if (part.type->shape != Shape::Vector || random_.chance(70)) return store(part);
        text_ += cat({part.name, ".yx = ", value(types_.vector(part.type->base, 2)), ";\n"});
        define(part.part(0));
        define(part.part(1));
    }

    void fill(const Part& part) {
        if (is_defined(part)) return;
        if (part.type->parts.empty()) return store(part);
        const int first = random_.between(0, part.type->size() - 1);
        for (int index = 0; index < part.type->size(); ++index) fill(part.part((first + index) % part.type->size()));
    }

    void observe(const Part& part) { text_ += cat({"trace = trace * 31u + digest(", part.name, ");\n"}); }

    void write_statement() {
        const int kind = random_.between(0, 99);
        if (kind < 65) return write_store();
        if (kind < 85) return observe(any_part());
        text_ += kind < 94 ? cat({"if ((lane & ", std::to_string(random_.between(1, 7)), "u) != 0u) {\n"})
                           : "for (uint k = 0u; k < lane % 3u; ++k) {\n";
        for (int count = random_.between(1, 4); count > 0; --count) {
            if (random_.chance(25)) observe(any_part());
            write_store();
        }
        text_ += "}\n";
    }

    Random random_;
    Types types_{random_};
    std::vector<Part> locals_;
    std::set<std::string> defined_;  // the names of scalars
    std::string text_;
};

}  // namespace

std::string random_partial_writes(std::uint64_t seed) { return PartialWriter(seed).write(); }

}  // namespace mspglsl::tests::generator
