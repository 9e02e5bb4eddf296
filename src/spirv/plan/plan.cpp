#include "spirv/plan/plan.h"

#include <algorithm>
#include <limits>

#include "spirv/module/short_names.h"
#include "spirv/structurizer/structurizer.h"
#include "spirv/structurizer/tail_jumps.h"

namespace mspglsl::spirv {
namespace {

// How many nodes of the tree inlining may add to a shader.
constexpr uint64_t inlining_budget = 400000;
// Of a function with all that it inlines. It keeps the stack and the constructs below what the parser lets one have.
constexpr uint32_t max_nesting = 900;
constexpr uint32_t nesting_of_call = 2 * nesting_of_level;
// A body of so few nodes is no larger than a call of it.
constexpr uint64_t size_of_call = 6;
constexpr uint32_t max_turns = 4096;
// After that, whatever is indexed by more than a constant stays in memory.
constexpr uint32_t max_revisions = 2;

bool may_become_value(const ast::Variable& global) {
    const bool varies = global.usage.has(Usage::Written) ||
                        (global.initializer != nullptr && global.initializer->constness == ast::Constness::RunTime);
    return global.storage == Storage::Global && varies && global.usage.has(Usage::Read) &&
           !global.usage.has(Usage::AddressTaken) && !global.layout().is_absorbed;
}

}  // namespace

Plan::Plan(Arena& arena, const ast::Shader& shader, Goal goal)
    : arena_(arena),
      shader_(shader),
      goal_(goal),
      survey_(arena),
      functions_(arena.array<Summary>(shader.functions.size())),
      bit_of_global_(arena.array<GlobalSet>(shader.globals.size())),
      globals_(arena),
      spare_growth_(inlining_budget),
      loops_(arena),
      indexed_(arena) {
    for (const ast::Variable* global : shader.globals) {
        if (!may_become_value(*global) || globals_.size() == std::numeric_limits<GlobalSet>::digits) continue;
        bit_of_global_[global->index] = GlobalSet{1} << globals_.size();
        globals_.push_back(global);
    }
    // Callees are decided before their callers, and only once all calls of them have been seen.
    struct Visit {
        const ast::Function* function;
        size_t next_call;
    };
    Vector<Visit> path(arena);
    Vector<const ast::Function*> order(arena);
    survey(*path.push_back({shader.main, 0}).function);
    while (!path.empty()) {
        const std::span<const CallSite> calls = functions_[path.back().function->index].calls;
        if (path.back().next_call == calls.size()) {
            order.push_back(path.pop_back().function);
        } else if (const ast::Function* callee = calls[path.back().next_call++].callee;
                   functions_[callee->index].form == nullptr) {
            survey(*path.push_back({callee, 0}).function);
        }
    }
    for (const ast::Function* function : order) decide(*function);
    for (const ast::Variable*& global : globals_) {
        if ((bit_of_global_[global->index] & used_in_calls_) != 0) global = nullptr;
    }
}

GlobalSet Plan::globals_among(std::span<const ast::Variable* const> variables) const {
    GlobalSet found = 0;
    for (const ast::Variable* variable : variables) {
        if (variable->storage == Storage::Global) found |= bit_of_global_[variable->index];
    }
    return found;
}

void Plan::survey(const ast::Function& function) {
    Summary& summary = functions_[function.index];
    survey_.clear();
    if (&function == shader_.main) {
        summary.form = function.is_structured ? &function : &structurize(arena_, function);
        for (const ast::Variable* global : shader_.globals) survey_.add(global->initializer);
    } else {
        summary.form = &with_one_return(arena_, function);
    }
    survey_.add(*summary.form->body);
    summary.calls = arena_.copy(survey_.calls.all());
    summary.size = survey_.size;
    summary.nesting = survey_.nesting;
    summary.named = globals_among(survey_.named.all());
    summary.written = globals_among(survey_.written.all());
    summary.may_not_end = survey_.may_not_end;
    summary.has_specialized_loop = survey_.has_specialized_loop;
    for (const ast::Variable* variable : survey_.indexed_in_loops) find_indexed(*variable) = variable;
    for (const CallSite& call : summary.calls) {
        Summary& callee = functions_[call.callee->index];
        ++callee.call_count;
        callee.call_nesting = std::max(callee.call_nesting, call.nesting + nesting_of_call);
        callee.is_called_in_step |= call.is_in_step;
        callee.is_referenced |= call.is_reference;
    }
}

void Plan::decide(const ast::Function& function) {
    Summary& summary = functions_[function.index];
    for (const CallSite& call : summary.calls) {
        const Summary& callee = functions_[call.callee->index];
        if (callee.inlined == nullptr) continue;
        summary.size += callee.size;
        summary.nesting = std::max(summary.nesting, call.nesting + nesting_of_call + callee.nesting);
        summary.named |= callee.named;
        summary.written |= callee.written;
        summary.may_not_end |= callee.may_not_end;
        summary.has_specialized_loop |= callee.has_specialized_loop;
    }
    if (&function == shader_.main) return;
    if (should_inline(function, summary)) {
        summary.inlined = summary.form;
        spare_growth_ -= summary.size * (summary.call_count - 1);
    } else {
        used_in_calls_ |= summary.named;
    }
}

bool Plan::should_inline(const ast::Function& function, const Summary& summary) const {
    // A continue construct must come to its end.
    const bool can_inline = !summary.is_referenced && !(summary.is_called_in_step && summary.may_not_end) &&
                            summary.call_nesting + summary.nesting <= max_nesting &&
                            summary.size * (summary.call_count - 1) <= spare_growth_;
    if (!can_inline || (function.control & spv::FunctionControlDontInlineMask) != 0) return false;
    return goal_ == Goal::Speed || summary.call_count == 1 || summary.size <= size_of_call ||
           (function.control & spv::FunctionControlInlineMask) != 0;
}

const LoopPlan& Plan::of(const ast::Loop& loop) {
    const LoopPlan*& known = loops_.find(mix_hash(reinterpret_cast<uintptr_t>(&loop), 0),
                                         [&](const LoopPlan* other) { return other->loop == &loop; });
    if (known != nullptr) return *known;
    auto* plan = arena_.make<LoopPlan>(&loop);
    known = plan;
    survey_.clear();
    survey_.add(*loop.body);
    survey_.add(loop.condition);
    survey_.add(loop.step);
    plan->size = survey_.size;
    plan->holds_specialized_loop = survey_.has_specialized_loop;
    plan->written_globals = globals_among(survey_.written.all());
    for (const CallSite& call : survey_.calls) {
        const Summary& callee = functions_[call.callee->index];
        plan->written_globals |= callee.written;
        plan->holds_specialized_loop |= callee.has_specialized_loop;
        if (callee.inlined != nullptr) plan->size += callee.size;
    }
    if (!survey_.has_own_break && !has_hint(loop, spv::LoopControlDontUnrollMask) && loop.condition != nullptr &&
        !loop.condition->has_effects())
        find_counters(*plan);
    return *plan;
}

// `survey_` is that of the whole loop.
void Plan::find_counters(LoopPlan& plan) {
    const ast::Loop& loop = *plan.loop;
    const ast::Statement* body = without_continues(arena_, *loop.body);
    const ast::Expression* count = loop.step;
    if (const auto* block = ast::try_as<ast::Block>(loop.body);
        count == nullptr && body == block && !block->statements.empty()) {
        if (const auto* last = ast::try_as<ast::Evaluate>(block->statements.back());
            last != nullptr && loop.condition->constness == ast::Constness::RunTime) {
            count = last->expression;
            body = arena_.make<ast::Block>(block->location, block->statements.first(block->statements.size() - 1));
        }
    }
    const std::span<const ast::Variable*> written = arena_.copy(survey_.written.all());
    survey_.clear();
    survey_.add(loop.condition);
    survey_.add(count);
    constexpr size_t most_counters = 16;
    if (!survey_.is_arithmetic || survey_.named.size() > most_counters) return;
    // Only `count` may write them. For a global that is simply ruled out, since a call could.
    const bool is_counted = std::ranges::all_of(survey_.named, [&](const ast::Variable* counter) {
        return counter->is_local()
                   ? std::ranges::count(written, counter) == std::ranges::count(survey_.written, counter)
                   : (globals_among({&counter, 1}) & plan.written_globals) == 0;
    });
    if (!is_counted) return;
    plan.body = body;
    plan.count = count;
    plan.counters = arena_.copy(survey_.named.all());
}

// Any loop that takes one turn or none is smaller without its construct.
uint32_t Plan::most_turns(const LoopPlan& loop, uint64_t spare_size) const {
    if (goal_ != Goal::Speed || !has_hint(*loop.loop, spv::LoopControlUnrollMask)) return 1;
    // Only the driver can unroll the inner loop, so it gets the whole nest with its hints, as it does from glslc.
    if (loop.holds_specialized_loop) return 1;
    return static_cast<uint32_t>(std::clamp<uint64_t>(spare_size / loop.size, 1, max_turns));
}

std::optional<std::span<const ast::Statement* const>> Plan::case_of(const ast::Switch& node, uint32_t value) {
    size_t first = node.body.size();
    for (size_t index = 0; index < node.body.size(); ++index) {
        const auto* label = ast::try_as<ast::Case>(node.body[index]);
        if (label == nullptr ||
            (label->value != nullptr && static_cast<uint32_t>(as<ast::Constant>(*label->value).at(0)) != value))
            continue;
        first = index;
        if (label->value != nullptr) break;
    }
    Vector<const ast::Statement*> ahead(arena_);  // the next is the last
    Vector<const ast::Statement*> chosen(arena_);
    for (const ast::Statement* statement : node.body.subspan(first)) {
        ahead.push_back(statement);
        while (!ahead.empty()) {
            const ast::Statement* next = ahead.pop_back();
            if (const auto* block = ast::try_as<ast::Block>(next)) {
                std::ranges::reverse_copy(block->statements, ahead.extend(block->statements.size()));
                continue;
            }
            if (next->kind == StatementKind::Jump && as<ast::Jump>(*next).jump == JumpKind::Break) return chosen.all();
            survey_.clear();
            survey_.add(*chosen.push_back(next));
            if (survey_.has_own_break) return std::nullopt;
        }
    }
    return chosen.all();
}

const ast::Variable*& Plan::find_indexed(const ast::Variable& variable) {
    return indexed_.find(mix_hash(reinterpret_cast<uintptr_t>(&variable), 0),
                         [&](const ast::Variable* other) { return other == &variable; });
}

bool Plan::may_fold_indices(const ast::Variable& variable) {
    return revisions_ < max_revisions && find_indexed(variable) == nullptr;
}

void Plan::note_indexed_at_run_time(const ast::Variable& variable) {
    find_indexed(variable) = &variable;
    needs_revision_ = true;
}

bool Plan::take_revision() {
    if (needs_revision_) ++revisions_;
    return std::exchange(needs_revision_, false);
}

}  // namespace mspglsl::spirv
