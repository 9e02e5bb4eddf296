// Locations: checks that every input, output and loose uniform has one and that none overlap, and on request assigns
// the missing ones: glslang's wherever those are free, and alike for the same name in neighbouring stages.
#pragma once

#include "ast/queries/locations.h"
#include "sema/link/program.h"

namespace mspglsl::sema {

// Visits each member of a block of inputs or outputs with its location, which is at least ast::unset if it has none.
template <class Visit>
void for_each_member_location(const ast::Type& block, uint64_t next, Visit visit) {
    for (const ast::Member& member : block.members()) {
        if (member.qualifiers.layout->location != ast::unset) next = member.qualifiers.layout->location;
        visit(member, next);
        next += locations_taken(member);
    }
}

// An input or output of the shader's own, or a member of such a block, with the place that it has.
struct Varying {
    const ast::Variable* variable;
    const ast::Type* type;  // without the dimension for vertices or primitives
    Name name;
    Location declaration;
    ast::QualifierFlags flags;
    uint32_t location;
    uint32_t component;
};

// Of the variables that have a location.
std::span<const Varying> varyings_of(const FinishedStage& stage, ast::Storage storage);

// Once every array has its size.
void assign_locations(Program program, Modules modules);

}  // namespace mspglsl::sema
