#include "harness/generator/expressions.h"

#include <algorithm>

namespace mspglsl::tests::generator {
namespace {

using Choices = std::initializer_list<const char*>;

std::string number(int value, const Type& type) { return std::to_string(value) + (type.base == Base::Uint ? "u" : ""); }

}  // namespace

std::string Expressions::literal(Base base) {
    switch (base) {
    case Base::Bool: return random_.pick(Choices{"true", "false"});
    case Base::Int: return random_.chance(10) ? "2147483647" : cat({"(", std::to_string(random_.between(-9, 9)), ")"});
    case Base::Uint: return std::to_string(random_.chance(15) ? random_.word() : random_.word() % 10) + "u";
    case Base::Float: break;
    }
    return cat({"(", std::to_string(random_.between(-4, 5)), ".0)"});
}

std::string Expressions::constant(const Type& type) {
    if (type.shape == Shape::Scalar) return literal(type.base);
    std::string arguments;
    for (const Type* part : type.parts) arguments += cat({arguments.empty() ? "" : ", ", constant(*part)});
    return cat({type.name, "(", arguments, ")"});
}

bool Expressions::can_write(const Variable& variable) const {
    return variable.access == Access::Local || (variable.access == Access::Global && !scope_.in_pure_function);
}

const Variable* Expressions::find_variable(const Type& type, bool writable, const std::vector<const Variable*>& taken) {
    std::vector<const Variable*> candidates;
    for (const Variable& variable : scope_.variables) {
        if (!variable.type->leads_to(type) || (writable && !can_write(variable))) continue;
        if (std::find(taken.begin(), taken.end(), &variable) != taken.end()) continue;
        // Locals are what the emitter keeps out of memory, so they come up most.
        candidates.insert(candidates.end(), variable.access == Access::Local ? 4 : 1, &variable);
    }
    return candidates.empty() ? nullptr : random_.pick(candidates);
}

std::string Expressions::swizzle(int from_size, int to_size) {
    std::string unused(random_.pick(Choices{"xyzw", "rgba", "stpq"}), static_cast<std::size_t>(from_size));
    std::string chosen = ".";
    for (int k = 0; k < to_size; ++k) {
        chosen += random_.pick(unused);
        std::erase(unused, chosen.back());
    }
    return chosen;
}

// Nothing else reads `ticket`, so it does not matter whether an index or another operand is evaluated first.
std::string Expressions::index(int size, Indices indices, int depth) {
    const std::string limit = cat({" % ", std::to_string(size), "u]"});
    if (indices == Indices::Constant || random_.chance(55)) {
        return cat({"[", std::to_string(random_.between(0, size - 1)), "]"});
    }
    if (indices == Indices::Counted) return "[ticket++" + limit;
    return cat({"[", depth < 0 ? "lane" : pure(types_.vector(Base::Uint, 1), depth - 1), limit});
}

std::string Expressions::path(const Type& from, const Type& to, Indices indices, int depth) {
    if (from.shape == Shape::Vector) {
        if (&from == &to && random_.chance(65)) return "";
        if (random_.chance(15)) {
            const Type& between = types_.vector(from.base, random_.between(std::max(to.size(), 2), from.size()));
            return cat({swizzle(from.size(), between.size()), path(between, to, indices, depth)});
        }
        return to.size() == 1 && random_.chance(50) ? index(from.size(), indices, depth)
                                                    : swizzle(from.size(), to.size());
    }
    if (&from == &to) return "";
    if (from.shape != Shape::Struct) {
        return cat({index(from.size(), indices, depth), path(*from.parts[0], to, indices, depth)});
    }
    for (;;) {
        const int member = random_.between(0, from.size() - 1);
        const Type& part = *from.parts[static_cast<std::size_t>(member)];
        if (part.leads_to(to)) return from.selector(member) + path(part, to, indices, depth);
    }
}

std::string Expressions::leaf(const Type& type) {
    const Variable* variable = random_.chance(82) ? find_variable(type, false) : nullptr;
    if (variable != nullptr) return variable->name + path(*variable->type, type, Indices::Pure, random_.between(-1, 0));
    if (type.shape != Shape::Scalar || random_.chance(60)) return constant(type);
    const std::string input = "inputs" + swizzle(4, 1);
    return type.base == Base::Bool ? cat({"(", input, " % 3u == 0u)"}) : cat({type.name, "(", input, ")"});
}

std::string Expressions::pure(const Type& type, int depth) {
    if (depth <= 0 || random_.chance(15)) return leaf(type);
    const int kind = random_.between(0, 99);
    if (kind < 10) {
        const Type& boolean = types_.vector(Base::Bool, 1);
        return cat({"(", pure(boolean, depth - 1), " ? ", pure(type, depth - 1), " : ", pure(type, depth - 1), ")"});
    }
    if (kind < 20) {
        if (auto text = any_call(type, true, depth)) return *text;
    }
    if (kind < 28) return select_from_temporary(type, depth);
    if (kind < 44 || type.shape > Shape::Matrix) return construct(type, depth);
    return operation(type, depth);
}

std::string Expressions::select_from_temporary(const Type& type, int depth) {
    for (int attempt = 0; attempt < 8; ++attempt) {
        const Type& whole = types_.any();
        if (whole.leads_to(type))
            return cat({"(", pure(whole, depth - 1), ")", path(whole, type, Indices::Pure, depth - 1)});
    }
    return leaf(type);
}

std::string Expressions::construct(const Type& type, int depth) {
    if (type.shape == Shape::Scalar || (type.shape == Shape::Vector && random_.chance(30))) return convert(type, depth);
    if (type.shape <= Shape::Matrix && random_.chance(60)) return construct_from_pieces(type, depth);
    std::string arguments;
    for (const Type* part : type.parts) arguments += cat({arguments.empty() ? "" : ", ", pure(*part, depth - 2)});
    return cat({type.name, "(", arguments, ")"});
}

std::string Expressions::construct_from_pieces(const Type& type, int depth) {
    if (random_.chance(20)) return cat({type.name, "(", pure(types_.vector(type.base, 1), depth - 1), ")"});
    if (type.shape == Shape::Matrix && random_.chance(40)) {
        const int columns = random_.between(2, 3);
        return cat({type.name, "(", pure(types_.matrix(columns, random_.between(2, 3)), depth - 1), ")"});
    }
    std::string arguments;
    for (int left = type.scalar_count(); left > 0;) {
        const int size = random_.between(1, 4);
        arguments += cat({arguments.empty() ? "" : ", ", pure(types_.vector(type.base, size), depth - 2)});
        left -= size;
    }
    return cat({type.name, "(", arguments, ")"});
}

std::string Expressions::convert(const Type& type, int depth) {
    const Type& from = types_.vector(types_.any_base(), type.size());
    std::string value = pure(from, depth - 1);
    if (from.base == Base::Float && type.base == Base::Uint) value = cat({"abs(", value, ")"});
    if (from.is_numeric() && from.base != Base::Float && type.base == Base::Float) value += " & " + number(15, from);
    return cat({type.name, "(", value, ")"});
}

const Type& Expressions::operand_type(const Type& type) {
    return random_.chance(25) ? types_.vector(type.base, 1) : type;
}

std::string Expressions::operation(const Type& type, int depth) {
    if (type.base == Base::Bool) return bool_operation(type, depth - 1);
    if (type.shape == Shape::Matrix) return cat({"tame(", matrix_operation(type, depth - 1), ")"});
    if (random_.chance(12)) {
        return cat({random_.pick(Choices{"min(", "max("}), pure(type, depth - 1), ", ",
                    pure(operand_type(type), depth - 1), ")"});
    }
    if (random_.chance(8)) {
        const Type& mask = types_.vector(Base::Bool, type.size());
        return cat({"mix(", pure(type, depth - 1), ", ", pure(type, depth - 1), ", ", pure(mask, depth - 1), ")"});
    }
    if (type.base == Base::Float) return cat({"tame(", float_operation(type, depth - 1), ")"});
    return cat({"(", integer_operation(type, depth - 1), ")"});
}

std::string Expressions::bool_operation(const Type& type, int depth) {
    const Type& numbers = types_.vector(random_.pick(std::vector{Base::Int, Base::Uint, Base::Float}), type.size());
    if (type.shape == Shape::Vector) {
        if (random_.chance(20)) return cat({"not(", pure(type, depth), ")"});
        return cat({random_.pick(Choices{"lessThan(", "greaterThanEqual(", "equal(", "notEqual("}),
                    pure(numbers, depth), ", ", pure(numbers, depth), ")"});
    }
    switch (random_.between(0, 7)) {
    case 0: return cat({"(!", pure(type, depth), ")"});
    case 1:
    case 2: return cat({"(", pure(type, depth), random_.pick(Choices{" && ", " || ", " ^^ "}), pure(type, depth), ")"});
    case 3:
        return cat({random_.pick(Choices{"any(", "all("}),
                    pure(types_.vector(Base::Bool, random_.between(2, 4)), depth), ")"});
    case 4: {
        // glslc cannot compare aggregates that hold the bools of a block.
        const Type& any = types_.any();
        const Type& compared = any.shape > Shape::Matrix && any.holds_bool() ? numbers : any;
        return cat({"(", pure(compared, depth), random_.pick(Choices{" == ", " != "}), pure(compared, depth), ")"});
    }
    default:
        return cat({"(", pure(numbers, depth), random_.pick(Choices{" < ", " <= ", " > ", " >= "}),
                    pure(numbers, depth), ")"});
    }
}

std::string Expressions::integer_operation(const Type& type, int depth) {
    const auto masked = [&](const Type& of, int mask) {
        return cat({"(", pure(of, depth), " & ", number(mask, of), ")"});
    };
    const auto divisor = [&] { return cat({"(", masked(operand_type(type), 7), " + 1)"}); };
    switch (random_.between(0, 9)) {
    case 0: return cat({random_.pick(Choices{"-", "~"}), pure(type, depth)});
    case 1: return cat({pure(type, depth), " / ", divisor()});
    case 2: return cat({masked(type, 1023), " % ", divisor()});
    case 3: return cat({pure(type, depth), random_.pick(Choices{" << ", " >> "}), masked(operand_type(type), 15)});
    case 4: return cat({pure(operand_type(type), depth), random_.pick(Choices{" - ", " ^ "}), pure(type, depth)});
    default:
        return cat({pure(type, depth), random_.pick(Choices{" + ", " - ", " * ", " & ", " | ", " ^ "}),
                    pure(operand_type(type), depth)});
    }
}

std::string Expressions::float_operation(const Type& type, int depth) {
    const int other_size = random_.between(2, 3);
    const Type& other = types_.vector(Base::Float, other_size);
    const int kind = random_.between(0, 9);
    if (kind == 0) return cat({random_.pick(Choices{"-(", "abs(", "sign("}), pure(type, depth), ")"});
    if (kind == 1) return cat({pure(operand_type(type), depth), " - ", pure(type, depth)});
    if (kind <= 3 && type.size() == 1) return cat({"dot(", pure(other, depth), ", ", pure(other, depth), ")"});
    if (kind == 2) return cat({pure(types_.matrix(other_size, type.size()), depth), " * ", pure(other, depth)});
    if (kind == 3) return cat({pure(other, depth), " * ", pure(types_.matrix(type.size(), other_size), depth)});
    return cat({pure(type, depth), random_.pick(Choices{" + ", " - ", " * "}), pure(operand_type(type), depth)});
}

std::string Expressions::matrix_operation(const Type& type, int depth) {
    const int columns = type.size();
    const int rows = type.parts[0]->size();
    const int inner = random_.between(2, 3);
    switch (random_.between(0, 4)) {
    case 0: return cat({pure(types_.matrix(inner, rows), depth), " * ", pure(types_.matrix(columns, inner), depth)});
    case 1: return cat({"transpose(", pure(types_.matrix(rows, columns), depth), ")"});
    case 2:
        return cat(
            {pure(types_.vector(Base::Float, 1), depth), random_.pick(Choices{" - ", " * "}), pure(type, depth)});
    case 3: return "-" + pure(type, depth);
    default: return cat({pure(type, depth), random_.pick(Choices{" + ", " - "}), pure(operand_type(type), depth)});
    }
}

// The order in which `out` arguments are copied back is undefined, so each is in another variable.
std::optional<std::string> Expressions::call(Function& function, int depth) {
    --function.calls_left;
    std::vector<const Variable*> written;
    std::string arguments;
    for (const Parameter& parameter : function.parameters) {
        if (!arguments.empty()) arguments += ", ";
        if (!parameter.is_written()) {
            arguments += pure(*parameter.type, depth - 1);
            continue;
        }
        const Variable* variable = written.emplace_back(find_variable(*parameter.type, true, written));
        if (variable == nullptr) return std::nullopt;
        arguments += variable->name + path(*variable->type, *parameter.type, Indices::Pure, 0);
    }
    return cat({function.name, "(", arguments, ")"});
}

std::optional<std::string> Expressions::any_call(const Type& type, bool pure_only, int depth) {
    for (Function& function : scope_.functions) {
        if (function.calls_left <= 0 || !function.result->leads_to(type)) continue;
        if (!function.pure && (pure_only || scope_.in_pure_function)) continue;
        if (const auto text = call(function, depth)) return *text + path(*function.result, type, Indices::Constant, 0);
    }
    return std::nullopt;
}

// A float grows by a bounded step, and so stays exact.
std::string Expressions::compound_tail(const Type& type, int depth) {
    if (random_.chance(25)) return random_.pick(Choices{"++", "--"});
    if (type.base == Base::Float) {
        if (random_.chance(15)) return " *= -1.0";
        return cat({random_.pick(Choices{" += tame(", " -= tame("}), pure(operand_type(type), depth), ")"});
    }
    if (random_.chance(20))
        return cat({random_.pick(Choices{" <<= ", " >>= ", " /= "}), number(random_.between(1, 5), type)});
    return cat({random_.pick(Choices{" += ", " -= ", " *= ", " ^= ", " |= "}), pure(operand_type(type), depth)});
}

std::optional<std::string> Expressions::update(const Type& type, int depth) {
    const Variable* variable = find_variable(type, true);
    if (variable == nullptr) return std::nullopt;
    const auto place = [&](Indices indices) { return variable->name + path(*variable->type, type, indices, 1); };
    if (depth > 0 && random_.chance(15))
        return cat({"(", place(Indices::Constant), " = ", effect(type, depth - 1), ")"});

    const std::string target = place(!scope_.in_pure_function && random_.chance(15) ? Indices::Counted : Indices::Pure);
    if (!type.is_numeric() || random_.chance(50)) return cat({"(", target, " = ", pure(type, depth), ")"});
    if (random_.chance(12)) return cat({"(", random_.pick(Choices{"++", "--"}), target, ")"});
    return cat({"(", target, compound_tail(type, depth), ")"});
}

std::string Expressions::effect(const Type& type, int depth) {
    const int kind = depth <= 0 ? 99 : random_.between(0, 99);
    if (kind < 10)
        return cat({"(", condition(depth - 1), " ? ", effect(type, depth - 1), " : ", effect(type, depth - 1), ")"});
    if (kind < 16) return cat({"(", effect(types_.any(), depth - 1), ", ", effect(type, depth - 1), ")"});
    std::optional<std::string> text = kind < 35 ? any_call(type, false, depth) : std::nullopt;
    if (!text) text = update(type, depth);
    return text ? *text : pure(type, depth);
}

std::string Expressions::condition(int depth) {
    const Type& boolean = types_.vector(Base::Bool, 1);
    const int kind = random_.between(0, 99);
    if (kind < 25 && depth > 0) {
        return cat({"(", condition(depth - 1), random_.pick(Choices{" && ", " || "}), condition(depth - 1), ")"});
    }
    if (kind < 40) return cat({"(", effect(types_.vector(Base::Uint, 1), depth), " % 3u != 0u)"});
    if (kind < 48) return effect(boolean, depth);
    if (kind < 70) return cat({"((", pure(types_.vector(Base::Uint, 1), depth), " + lane) % 2u == 0u)"});
    return pure(boolean, depth);
}

}  // namespace mspglsl::tests::generator
