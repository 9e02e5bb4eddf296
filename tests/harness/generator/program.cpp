#include "harness/generator/program.h"

#include "harness/base/text.h"
#include "harness/generator/expressions.h"

namespace mspglsl::tests::generator {
namespace {

constexpr int expression_depth = 2;
constexpr int max_nesting = 4;
constexpr int statements_in_main = 16;
constexpr int statements_in_function = 5;

constexpr const char* program_head = R"(
layout(std430, binding = 0) buffer Out { uint o[]; };
layout(std430, binding = 1) readonly buffer In { uint i[]; };
layout(std140, binding = 3) uniform Table { ivec3 signedEntry; uint unsignedEntry; uvec4 lastEntry; } table;
uint lane = gl_WorkGroupID.x, trace = 1u, ticket = 0u;
uvec4 inputs = (i[lane + 1u] * uvec4(1, 3, 5, 7) + uvec4(0, 0, 2, 1)) % 41u;
)";

constexpr const char* reference_extensions = R"(#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
)";

// Each leads to the same record by another pointer.
constexpr const char* ways_to_record[] = {"RECORD(pushed)", "RECORD(held)", "RECORD(View(uvec2(held)))",
                                          "RECORD(either(held, pushed))"};
constexpr const char* reference_declarations = R"(
layout(push_constant) uniform Push { View pushed; };
View held;
View either(View one, View other) { if (lane % 2u == 0u) return one; return other; }
#ifdef PRIVATE_RECORDS
#define RECORD(view) records[gl_WorkGroupID.x]
#else
#define RECORD(view) view.all[lane]
#endif
)";

enum class Reach : std::uint8_t { Descriptor, References };

// Whatever a program computes is observed by mixing it into `trace`, which is its result.
class ProgramWriter {
public:
    ProgramWriter(std::uint64_t seed, Reach reach) : random_(seed), reach_(reach) {}

    std::string write() {
        text_ = program_head;
        const std::string setup = declare_globals();
        for (int count = random_.between(1, 3); count > 0; --count) write_function();

        text_ += "void body() {\n";
        write_body(nullptr, statements_in_main, scope_.variables.size());
        text_ += "void main() {\n" + setup + "body();\n";
        observe_from(0);
        text_ += "o[2u * lane] = trace;\no[2u * lane + 1u] = ticket;\n}\n";
        const bool has_references = reach_ == Reach::References;
        return cat({"#version 450\n", has_references ? reference_extensions : "", "layout(local_size_x = 1) in;\n",
                    types_.declarations(), has_references ? through_references(text_) : text_});
    }

private:
    std::string fresh_name(const char* stem) { return stem + std::to_string(names_++); }

    std::string through_references(const std::string& text) {
        std::string changed;
        for (const std::string& piece : split(text, "records[lane]"))
            changed += changed.empty() ? piece : random_.pick(ways_to_record) + piece;
        return changed;
    }

    // Returns the statements that initialize shared and block memory.
    std::string declare_globals() {
        const Variable entries[] = {{"table.signedEntry", &types_.vector(Base::Int, 3), Access::ReadOnly},
                                    {"table.unsignedEntry", &types_.vector(Base::Uint, 1), Access::ReadOnly},
                                    {"table.lastEntry", &types_.vector(Base::Uint, 4), Access::ReadOnly}};
        scope_.variables = {random_.pick(entries)};
        for (const bool is_constant : {true, false, false}) {
            const Variable global{fresh_name("g"), &types_.any(), is_constant ? Access::ReadOnly : Access::Global};
            text_ += cat({is_constant ? "const " : "", global.type->name, " ", global.name, " = ",
                          expressions_.constant(*global.type), ";\n"});
            scope_.variables.push_back(global);
        }

        const Type& common = types_.any();
        const Type& first = types_.any();
        const Type& second = types_.any();
        text_ += cat({"shared ", common.name, " tile;\n"});
        text_ += cat({"struct Record { ", first.name, " first; ", second.name, " second; };\n"});
        text_ += cat({"#ifdef PRIVATE_RECORDS\nRecord records[", std::to_string(lane_count), "];\n#else\n"});
        const std::string layout =
            cat({random_.chance(50) ? "std140, " : "std430, ", random_.chance(50) ? "row_major" : "column_major"});
        text_ += cat({"layout(binding = 2, ", layout, ") buffer Records { Record records[]; };\n#endif\n"});
        std::string setup;
        if (reach_ == Reach::References) {
            text_ +=
                cat({"layout(buffer_reference, ", layout, ") buffer View { Record all[]; };", reference_declarations});
            // The harness finds the buffer by its descriptor, which must therefore stay in use.
            setup = "held = pushed;\nticket = uint(records.length() == 0);\n";
        }
        for (const Variable& variable :
             {Variable{"tile", &common, Access::Global}, Variable{"records[lane].first", &first, Access::Global},
              Variable{"records[lane].second", &second, Access::Global}}) {
            // Memory costs the driver far more compile time than anything else, so a program uses only some.
            if (reach_ == Reach::References ? variable.name == "tile" : random_.chance(55)) continue;
            setup += cat({variable.name, " = ", expressions_.pure(*variable.type, 1), ";\n"});
            scope_.variables.push_back(variable);
        }
        return setup;
    }

    void write_function() {
        Function function{fresh_name("f"), &types_.any(), {}, random_.chance(35)};
        const std::size_t outer = scope_.variables.size();
        std::string parameters;
        std::string outputs;
        for (int count = random_.between(0, 3); count > 0; --count) {
            constexpr const char* qualifiers[] = {"in", "const in", "inout", "inout", "out"};
            const Parameter parameter{qualifiers[random_.between(0, function.pure ? 1 : 4)], &types_.any()};
            const std::string name = fresh_name("p");
            parameters +=
                cat({parameters.empty() ? "" : ", ", parameter.qualifier, " ", parameter.type->name, " ", name});
            if (parameter.qualifier == "out")
                outputs += cat({name, " = ", expressions_.constant(*parameter.type), ";\n"});
            scope_.variables.push_back(
                {name, parameter.type, parameter.qualifier == "const in" ? Access::ReadOnly : Access::Local});
            function.parameters.push_back(parameter);
        }
        text_ += cat({function.result->name, " ", function.name, "(", parameters, ") {\n", outputs});
        scope_.in_pure_function = function.pure;
        write_body(function.result, statements_in_function, outer);
        scope_.in_pure_function = false;
        scope_.functions.push_back(function);
    }

    void write_body(const Type* result, int statements, std::size_t outer_variables) {
        result_ = result;
        budget_ = statements;
        for (int count = random_.between(1, result == nullptr ? 4 : 2); count > 0; --count) declare_local();
        while (budget_ > 0) write_statement(0);
        observe_from(outer_variables);
        text_ += return_statement() + "}\n";
        scope_.variables.resize(outer_variables);
    }

    std::string return_statement() {
        return cat({"return ", result_ == nullptr ? "" : expressions_.pure(*result_, expression_depth), ";\n"});
    }

    void observe(const std::string& value) {
        if (!scope_.in_pure_function) text_ += cat({"trace = trace * 31u + digest(", value, ");\n"});
    }

    void observe_from(std::size_t first) {
        for (std::size_t k = first; k < scope_.variables.size(); ++k) {
            if (scope_.variables[k].access != Access::ReadOnly) observe(scope_.variables[k].name);
        }
    }

    void declare_local() {
        const Type& type = types_.any();
        const bool is_constant = random_.chance(10);
        const std::string name = fresh_name("v");
        const std::string value = random_.chance(25) ? expressions_.effect(type, expression_depth)
                                                     : expressions_.pure(type, expression_depth);
        text_ += cat({is_constant ? "const " : "", type.name, " ", name, " = ", value, ";\n"});
        scope_.variables.push_back({name, &type, is_constant ? Access::ReadOnly : Access::Local});
    }

    void write_block(int nesting) {
        const std::size_t outer = scope_.variables.size();
        text_ += "{\n";
        for (int count = random_.chance(5) ? 0 : random_.between(1, 3); count > 0; --count)
            write_statement(nesting + 1);
        observe_from(outer);
        if (random_.chance(18)) write_jump();
        // Dead, if it follows a jump.
        if (random_.chance(8)) write_update();
        text_ += "}\n";
        scope_.variables.resize(outer);
    }

    void write_statement(int nesting) {
        const bool may_nest = --budget_ > 0 && nesting < max_nesting;
        const int kind = random_.between(may_nest ? 0 : 40, 99);
        if (kind < 18) return write_if(nesting);
        if (kind < 32) return write_loop(nesting);
        if (kind < 40) return write_switch(nesting);
        if (kind < 48) return declare_local();
        if (kind < 55) return observe(expressions_.pure(types_.any(), expression_depth + 1));
        if (kind < 63) return write_call();
        if (kind >= 70 || nesting == 0) return write_update();
        text_ += cat({"if (", expressions_.condition(1), ") "});
        write_jump();
    }

    void write_update() {
        Variable variable = random_.pick(scope_.variables);
        for (int retry = 0; retry < 8 && !expressions_.can_write(variable); ++retry)
            variable = random_.pick(scope_.variables);
        const Type* type = variable.type;
        while (!type->parts.empty() && random_.chance(45)) type = random_.pick(type->parts);
        if (type->shape == Shape::Vector && random_.chance(40)) type = &types_.vector(type->base, 2);
        text_ += expressions_.effect(*type, expression_depth) + ";\n";
    }

    void write_call() {
        for (Function& function : scope_.functions) {
            if (function.calls_left <= 0 || scope_.in_pure_function || random_.chance(30)) continue;
            if (const auto call = expressions_.call(function, expression_depth)) {
                const std::string name = fresh_name("v");
                text_ += cat({function.result->name, " ", name, " = ", *call, ";\n"});
                scope_.variables.push_back({name, function.result, Access::Local});
                return;
            }
        }
        write_update();
    }

    void write_jump() {
        if (loops_ > 0 && random_.chance(45)) {
            text_ += "continue;\n";
        } else if (loops_ + switches_ > 0 && random_.chance(80)) {
            text_ += "break;\n";
        } else {
            text_ += "{\n";
            observe_from(scope_.variables.size() - 3);
            text_ += return_statement() + "}\n";
        }
    }

    void write_if(int nesting) {
        text_ += cat({"if (", expressions_.condition(expression_depth), ") "});
        write_block(nesting);
        if (random_.chance(50)) return;
        text_ += "else ";
        if (random_.chance(25)) return write_if(nesting);
        write_block(nesting);
    }

    // Each loop has a counter that nothing else writes.
    void write_loop(int nesting) {
        const std::string counter = fresh_name("k");
        const std::string limit = random_.chance(50)
                                      ? cat({"int((lane + ", std::to_string(random_.between(0, 3)), "u) % 4u)"})
                                      : std::to_string(random_.between(0, 3));
        const std::string test = cat({" < ", limit, random_.chance(30) ? " && " + expressions_.condition(1) : ""});
        std::string tail;
        switch (random_.between(0, 4)) {
        case 0: text_ += cat({"int ", counter, " = 0;\nwhile (", counter, "++", test, ") "}); break;
        case 1:
            text_ += cat({"int ", counter, " = 0;\ndo "});
            tail = cat({"while (++", counter, test, ");\n"});
            break;
        case 2:
            text_ += cat({"for (int ", counter, " = 0;;) {\nif (!(", counter, "++", test, ")) break;\n"});
            tail = "}\n";
            break;
        default:
            text_ +=
                cat({"for (int ", counter, " = 0; ", counter, test, "; ++", counter,
                     random_.chance(30) ? ", " + expressions_.effect(types_.any_scalar_or_vector(), 1) : "", ") "});
        }
        scope_.variables.push_back({counter, &types_.vector(Base::Int, 1), Access::ReadOnly});
        ++loops_;
        write_block(nesting);
        --loops_;
        scope_.variables.pop_back();
        text_ += tail;
    }

    void write_switch(int nesting) {
        const Type& selector = types_.vector(Base::Uint, 1);
        text_ +=
            cat({"switch ((", random_.chance(25) ? expressions_.effect(selector, 1) : expressions_.pure(selector, 1),
                 random_.chance(80) ? " + lane" : "", ") % 5u) {\n"});
        std::vector<std::string> labels = {"case 0u", "case 1u", "case 2u", "case 3u", "default"};
        ++switches_;
        for (int count = random_.between(1, 4); count > 0; --count) {
            const std::string label = random_.pick(labels);
            std::erase(labels, label);
            text_ += label + ":\n";
            if (count > 1 && random_.chance(20)) continue;
            write_block(nesting);
            if (random_.chance(65)) text_ += "break;\n";
        }
        --switches_;
        text_ += "}\n";
    }

    Random random_;
    Reach reach_;
    Types types_{random_};
    Scope scope_;
    Expressions expressions_{random_, types_, scope_};
    std::string text_;
    const Type* result_ = nullptr;
    int names_ = 0;
    int budget_ = 0;
    int loops_ = 0;
    int switches_ = 0;
};

}  // namespace

std::string random_program(std::uint64_t seed) { return ProgramWriter(seed, Reach::Descriptor).write(); }

std::string random_references(std::uint64_t seed) { return ProgramWriter(seed, Reach::References).write(); }

}  // namespace mspglsl::tests::generator
