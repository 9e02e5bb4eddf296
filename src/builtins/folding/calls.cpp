#include "builtins/folding/calls.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <compare>

#include "builtins/folding/float_calls.h"
#include "builtins/rows/short_names.h"

namespace mspglsl::builtins {
namespace {

constexpr int64_t sign_extend(Bits bits, unsigned width) {
    return static_cast<int64_t>(bits << (64 - width)) >> (64 - width);
}

// The bits of any kind of scalar, in the form that a constant keeps them in.
Bits normalize(Scalar scalar, Bits bits) {
    return ast::is_integer(scalar) ? ast::integer_bits(scalar, bits) : bits & low_bits(ast::width_of(scalar));
}

// How a packing function stores each float.
enum class Encoding : uint8_t { Unorm, Snorm, Half };

Bits encode(Encoding encoding, unsigned width, double value) {
    if (encoding == Encoding::Half) return ast::float_bits(Scalar::Float16, value);
    const bool has_sign = encoding == Encoding::Snorm;
    const auto scale = static_cast<float>(low_bits(has_sign ? width - 1 : width));
    const auto clamped = static_cast<float>(std::isnan(value) ? 0 : std::clamp(value, has_sign ? -1.0 : 0.0, 1.0));
    return static_cast<Bits>(std::llrint(clamped * scale)) & low_bits(width);
}

double decode(Encoding encoding, unsigned width, Bits bits) {
    if (encoding == Encoding::Half) return ast::float_value(Scalar::Float16, bits);
    if (encoding == Encoding::Unorm) return static_cast<double>(bits) / static_cast<double>(low_bits(width));
    return std::max(static_cast<double>(sign_extend(bits, width)) / static_cast<double>(low_bits(width - 1)), -1.0);
}

// Folds the functions that work on integers, bools or the bits of floats, one component of the result at a time.
class BitFolder {
public:
    explicit BitFolder(const KnownCall& call) : call_(call), first_(*call.arguments[0].type), opcode_(call.opcode()) {}

    [[nodiscard]] Bits component(unsigned at) const {
        const Family family = call_.lowering.family;
        if (call_.lowering.fold != nullptr) return call_.lowering.fold(call_, at);
        if (family == Family::Select) return argument(argument(2, at) != 0 ? 1 : 0, at);
        return family == Family::Std450 || family == Family::BitSearch ? std450(at) : instruction(at);
    }

private:
    // A scalar stands for every component.
    [[nodiscard]] Bits argument(size_t index, unsigned at = 0) const { return call_.arguments[index].spread(at); }
    [[nodiscard]] unsigned width() const { return ast::width_of(first_.scalar); }
    [[nodiscard]] double real(Bits bits) const { return ast::float_value(first_.scalar, bits); }

    [[nodiscard]] std::partial_ordering compare(Bits x, Bits y) const {
        if (ast::is_float(first_.scalar)) return real(x) <=> real(y);
        return ast::is_signed(first_.scalar) ? static_cast<int64_t>(x) <=> static_cast<int64_t>(y) : x <=> y;
    }
    [[nodiscard]] Bits minimum(Bits x, Bits y) const { return std::is_lt(compare(y, x)) ? y : x; }
    [[nodiscard]] Bits maximum(Bits x, Bits y) const { return std::is_lt(compare(x, y)) ? y : x; }

    [[nodiscard]] Bits instruction(unsigned at) const {
        const Bits x = argument(0, at);
        switch (opcode_) {
        case spv::OpBitcast: return reinterpret(at);
        case spv::OpExpectKHR: return x;
        case spv::OpIsNan: return std::isnan(real(x)) ? 1 : 0;
        case spv::OpIsInf: return std::isinf(real(x)) ? 1 : 0;
        case spv::OpLogicalNot: return x ^ 1;
        case spv::OpAny: return count_true() > 0 ? 1 : 0;
        case spv::OpAll: return count_true() == first_.components ? 1 : 0;
        case spv::OpBitCount: return static_cast<Bits>(std::popcount(x & low_bits(width())));
        case spv::OpBitReverse: return reverse(x);
        case spv::OpBitFieldUExtract:
        case spv::OpBitFieldSExtract:
            return extract_field(x, argument(1) % width(), std::min<Bits>(argument(2), width()));
        case spv::OpBitFieldInsert: {
            const Bits offset = argument(2) % width();
            const Bits field = low_bits(argument(3)) << offset;
            return (x & ~field) | (argument(1, at) << offset & field);
        }
        default: return relation_holds(compare(x, argument(1, at))) ? 1 : 0;
        }
    }

    [[nodiscard]] bool relation_holds(std::partial_ordering order) const {
        // The instruction for floats stands for all of the row's.
        switch (call_.lowering.opcode(Scalar::Float32)) {
        case spv::OpFOrdLessThan: return std::is_lt(order);
        case spv::OpFOrdLessThanEqual: return std::is_lteq(order);
        case spv::OpFOrdGreaterThan: return std::is_gt(order);
        case spv::OpFOrdGreaterThanEqual: return std::is_gteq(order);
        case spv::OpFOrdEqual: return std::is_eq(order);
        default: return std::is_neq(order);
        }
    }

    [[nodiscard]] Bits std450(unsigned at) const {
        const Bits x = argument(0, at);
        const bool is_negative = static_cast<int64_t>(x) < 0;
        switch (opcode_) {
        case GLSLstd450SAbs: return is_negative ? 0 - x : x;
        case GLSLstd450SSign: return is_negative ? ~Bits{0} : std::min<Bits>(x, 1);
        case GLSLstd450SMin:
        case GLSLstd450UMin: return minimum(x, argument(1, at));
        case GLSLstd450SMax:
        case GLSLstd450UMax: return maximum(x, argument(1, at));
        case GLSLstd450SClamp:
        case GLSLstd450UClamp: return minimum(maximum(x, argument(1, at)), argument(2, at));
        case GLSLstd450FindILsb: return x == 0 ? ~Bits{0} : static_cast<Bits>(std::countr_zero(x));
        case GLSLstd450FindSMsb:
        case GLSLstd450FindUMsb:
            return static_cast<Bits>(std::bit_width(is_negative && ast::is_signed(first_.scalar) ? ~x : x)) - 1;
        case GLSLstd450PackUnorm2x16:
        case GLSLstd450PackUnorm4x8: return pack(Encoding::Unorm);
        case GLSLstd450PackSnorm2x16:
        case GLSLstd450PackSnorm4x8: return pack(Encoding::Snorm);
        case GLSLstd450PackHalf2x16: return pack(Encoding::Half);
        case GLSLstd450UnpackUnorm2x16:
        case GLSLstd450UnpackUnorm4x8: return unpack(Encoding::Unorm, at);
        case GLSLstd450UnpackSnorm2x16:
        case GLSLstd450UnpackSnorm4x8: return unpack(Encoding::Snorm, at);
        case GLSLstd450UnpackHalf2x16: return unpack(Encoding::Half, at);
        default:
            assert(opcode_ == GLSLstd450PackDouble2x32 || opcode_ == GLSLstd450UnpackDouble2x32);
            return reinterpret(at);
        }
    }

    // The first component holds the lowest bits.
    [[nodiscard]] Bits reinterpret(unsigned at) const {
        const unsigned from = width();
        const unsigned to = ast::width_of(call_.type->scalar);
        Bits whole = 0;
        for (unsigned done = 0; done < to;) {
            const unsigned position = at * to + done;
            whole |= (argument(0, position / from) & low_bits(from)) >> position % from << done;
            done += from - position % from;
        }
        return whole;
    }

    [[nodiscard]] Bits pack(Encoding encoding) const {
        const unsigned size = 32U / first_.rows;
        Bits whole = 0;
        for (unsigned at = 0; at < first_.rows; ++at)
            whole |= encode(encoding, size, real(argument(0, at))) << (at * size);
        return whole;
    }

    [[nodiscard]] Bits unpack(Encoding encoding, unsigned at) const {
        const unsigned size = 32U / call_.type->rows;
        return ast::float_bits(Scalar::Float32, decode(encoding, size, argument(0) >> (at * size) & low_bits(size)));
    }

    [[nodiscard]] Bits extract_field(Bits value, Bits offset, Bits size) const {
        const Bits field = value >> offset & low_bits(size);
        if (size == 0 || ast::is_unsigned(first_.scalar)) return field;
        return static_cast<Bits>(sign_extend(field, static_cast<unsigned>(size)));
    }

    [[nodiscard]] Bits reverse(Bits value) const {
        Bits reversed = 0;
        for (unsigned bit = 0; bit < width(); ++bit) reversed = reversed << 1 | (value >> bit & 1);
        return reversed;
    }

    [[nodiscard]] unsigned count_true() const {
        Bits count = 0;
        for (unsigned at = 0; at < first_.components; ++at) count += argument(0, at);
        return static_cast<unsigned>(count);
    }

    const KnownCall& call_;
    const ast::Type& first_;
    uint32_t opcode_;
};

}  // namespace

Known fold_call(Arena& arena, const KnownCall& call) {
    const Family family = call.lowering.family;
    const std::span<Bits> result = arena.array<Bits>(call.type->components);
    if (family == Family::Derivative) return {call.type, result.data()};  // a constant has no slope

    const Scalar scalar = call.type->scalar;
    const bool stays_float = ast::is_float(scalar) && call.arguments[0].type->scalar == scalar;
    if (stays_float && family != Family::Select && call.lowering.fold == nullptr) {
        fold_floats(call, result);
    } else {
        const BitFolder folder(call);
        for (unsigned at = 0; at < result.size(); ++at) result[at] = normalize(scalar, folder.component(at));
    }
    return {call.type, result.data()};
}

}  // namespace mspglsl::builtins
