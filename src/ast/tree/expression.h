// Expressions. The parser makes the kinds that are marked as syntax; sema types every node, replaces those that only
// it can tell apart, makes each conversion explicit and folds what is constant.
#pragma once

#include <cassert>
#include <span>

#include "ast/tree/type.h"

namespace mspglsl::builtins {
struct FunctionRow;
}

namespace mspglsl::ast {

struct Function;
struct TypeSyntax;
struct Variable;

enum class ExpressionKind : uint8_t {
    Constant,
    String,
    Identifier,
    Unary,
    Binary,
    Assignment,
    Conditional,
    Index,
    // Made by sema.
    Field,
    Swizzle,
    Length,
    Conversion,
    Construction,
    FunctionCall,
    BuiltinCall,
    // Syntax only: never seen by the emitter.
    DotSyntax,
    CallSyntax,
    ListSyntax,
};

// Ordered, so that an operation takes the greatest of its operands'. Only a `Constant` node is Constness::Constant.
// A Specialization node can be evaluated at module scope: it needs no more than OpSpecConstantComposite and what
// OpSpecConstantOp allows in shaders.
enum class Constness : uint8_t { Constant, Specialization, RunTime };

enum class Trait : uint8_t {
    Effects,     // it or an operand writes something, or calls a function of the shader or a built-in with effects
    NonUniform,  // it or an operand is qualified nonuniformEXT
    Precise,     // this operation contributes to a `precise` value
    Temporary,   // no l-value, though it looks like one: sema dropped the `+` or constructor around it
};
using Traits = Flags<Trait, Trait::Temporary>;

struct Expression {
    Expression(ExpressionKind node_kind, Location at) : kind(node_kind), location(at) {}

    ExpressionKind kind;
    Constness constness = Constness::RunTime;
    Precision precision = Precision::None;
    Traits traits;
    Location location;  // of the operator, or the name
    const Type* type = nullptr;

    [[nodiscard]] bool has_effects() const { return traits.has(Trait::Effects); }
};

// The node as its own struct, for expressions and statements alike.
template <class Node, class Base>
auto& as(Base& node) {
    assert(node.kind == Node::tag);
    return static_cast<std::conditional_t<std::is_const_v<Base>, const Node, Node>&>(node);
}

// The same, or null if it is of another kind.
template <class Node, class Base>
auto* try_as(Base* node) {
    return node->kind == Node::tag ? &as<Node>(*node) : nullptr;
}

template <ExpressionKind Kind>
struct ExpressionOf : Expression {
    static constexpr ExpressionKind tag = Kind;
    ExpressionOf(Location at) : Expression(Kind, at) {}  // NOLINT(*-explicit-*): lets a node be an aggregate
};

// A literal or a folded expression, of any type.
struct Constant : ExpressionOf<ExpressionKind::Constant> {
    // All `type->components` scalars in order: a matrix by columns, an aggregate flattened. A cooperative matrix has
    // one, for all of its components. Null for the zero value that `= {}` gives.
    const Bits* bits = nullptr;
    // For sema: the operation that it was folded from, or for a float literal the same digits as a double. May be null.
    Expression* origin = nullptr;

    [[nodiscard]] Bits at(size_t component) const { return bits == nullptr ? 0 : bits[component]; }
};

struct String : ExpressionOf<ExpressionKind::String> {
    std::string_view text;  // without quotes or escapes
};

// A use of a variable. A true constant is replaced by its value, so this is never one.
struct Identifier : ExpressionOf<ExpressionKind::Identifier> {
    Name name = Name::None;
    Variable* variable = nullptr;
};

enum class UnaryOperator : uint8_t {
    Plus,  // syntax only
    Negate,
    Not,
    Complement,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
    NonUniform,   // nonuniformEXT(operand)
    Dereference,  // made by sema: from a reference to the block that it points to
};

constexpr Flags<UnaryOperator, UnaryOperator::Dereference> increments{
    UnaryOperator::PreIncrement, UnaryOperator::PreDecrement, UnaryOperator::PostIncrement,
    UnaryOperator::PostDecrement};

struct Unary : ExpressionOf<ExpressionKind::Unary> {
    UnaryOperator op;
    Expression* operand;
};

enum class BinaryOperator : uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitXor,
    BitOr,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    Equal,
    NotEqual,
    And,
    Xor,
    Or,
    Comma,
    None,  // of a plain assignment
};

using BinaryOperators = Flags<BinaryOperator, BinaryOperator::None>;
constexpr BinaryOperators basic_arithmetic{BinaryOperator::Add, BinaryOperator::Subtract, BinaryOperator::Multiply,
                                           BinaryOperator::Divide};
constexpr BinaryOperators integer_arithmetic{BinaryOperator::Modulo,     BinaryOperator::ShiftLeft,
                                             BinaryOperator::ShiftRight, BinaryOperator::BitAnd,
                                             BinaryOperator::BitXor,     BinaryOperator::BitOr};

std::string_view describe(UnaryOperator op);
std::string_view describe(BinaryOperator op);

// The operands have the same kind of scalar, except for a shift or a comma. Their shapes are as written: one may be
// a scalar beside a vector or matrix. Chains grow to the left without limit, so walk `left` by loop.
struct Binary : ExpressionOf<ExpressionKind::Binary> {
    BinaryOperator op;
    Expression* left;
    Expression* right;
};

// `target = value`, with equal types, or `target op= value`, typed like the Binary and giving the target's type.
// The target's indices are evaluated first, and once. A reference moves by a uint64_t that counts bytes.
struct Assignment : ExpressionOf<ExpressionKind::Assignment> {
    BinaryOperator op;
    Expression* target;
    Expression* value;
};

// Both arms have the type of the whole, which may be void.
struct Conditional : ExpressionOf<ExpressionKind::Conditional> {
    Expression* condition;
    Expression* if_true;
    Expression* if_false;
};

// The index is an integer scalar of any kind. If `base` is an implicitly sized array, its own `type` is still unsized:
// the final length is in the type of the variable or member.
struct Index : ExpressionOf<ExpressionKind::Index> {
    Expression* base;
    Expression* index;
};

// A member of a struct or block. A member of a block without an instance name has that block's variable as its base.
struct Field : ExpressionOf<ExpressionKind::Field> {
    Expression* base;
    uint32_t member;
};

// Of a vector or scalar. It picks `type->rows` components, and its base is never a swizzle.
struct Swizzle : ExpressionOf<ExpressionKind::Swizzle> {
    Expression* base;
    std::array<uint8_t, 4> components;
};

// `.length()` of a run-time array, which is a Field, or of a cooperative matrix. It is an int, or for `.length64()` an
// int64_t.
struct Length : ExpressionOf<ExpressionKind::Length> {
    Expression* operand;
};

// To another kind of scalar in the same shape (cooperative matrices too); between references, uint64_t and uvec2; or
// from those two to an acceleration structure.
struct Conversion : ExpressionOf<ExpressionKind::Conversion> {
    Expression* operand;
};

// For basic types, the arguments already have the result's kind of scalar.
struct Construction : ExpressionOf<ExpressionKind::Construction> {
    enum class Form : uint8_t {
        Splat,       // a vector or cooperative matrix from one scalar
        Diagonal,    // a matrix from one scalar
        Resize,      // a matrix from one matrix
        Components,  // a basic type from the leading components of the arguments; the last may have more
        Aggregate,   // an array or struct, with an argument for each part
        Sampler,     // a combined sampler from a texture and a sampler
    };
    Form form;
    std::span<Expression*> arguments;
};

// An argument for an `in` parameter has the parameter's type. One for `out` or `inout` is an l-value, whose kind of
// scalar may differ: it is converted on the way in and out. Opaque arguments are places too.
// A node of `function_type` only names the function, and has no arguments.
struct FunctionCall : ExpressionOf<ExpressionKind::FunctionCall> {
    Function* function;
    std::span<Expression*> arguments;
};

// Arguments are as for a FunctionCall.
struct BuiltinCall : ExpressionOf<ExpressionKind::BuiltinCall> {
    const builtins::FunctionRow* row;
    std::span<Expression*> arguments;
    std::span<const Type*> parameter_types;
};

// `base.name`, or the method call `base.name()`.
struct DotSyntax : ExpressionOf<ExpressionKind::DotSyntax> {
    Expression* base;
    Name name;
    bool is_call;
};

// A call of a function or a constructor; the parser does not know which names are types.
struct CallSyntax : ExpressionOf<ExpressionKind::CallSyntax> {
    Name name;
    TypeSyntax* constructed;  // set if more than a name stands before the parenthesis
    std::span<Expression*> arguments;
};

// `{a, b}` as an initializer, or `[a, b]` in a qualifier.
struct ListSyntax : ExpressionOf<ExpressionKind::ListSyntax> {
    std::span<Expression*> items;
};

// Whether two constant or specialization-constant expressions are written alike, and so always have the same value.
bool same_constant_expression(const Expression& left, const Expression& right);

}  // namespace mspglsl::ast
