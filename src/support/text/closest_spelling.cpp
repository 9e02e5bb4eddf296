#include "support/text/closest_spelling.h"

#include <algorithm>

namespace mspglsl {
namespace {

constexpr size_t longest_compared = 63;
constexpr size_t most_edits = 2;
// Keeps a shader with a million names and fifty errors quick.
constexpr size_t most_comparisons = 4096;

size_t edits_allowed_in(std::string_view word) { return std::min(word.size() / 3, most_edits); }

bool is_same_letter(char left, char right) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return lower(left) == lower(right);
}

// The letters to add, drop, replace or swap with their neighbour, if they are fewer than `bound`. Case is free.
size_t edit_distance(std::string_view left, std::string_view right, size_t bound) {
    while (!left.empty() && !right.empty() && is_same_letter(left.front(), right.front())) {
        left.remove_prefix(1);
        right.remove_prefix(1);
    }
    if (left.empty() || right.empty()) return left.size() + right.size();
    if (bound <= 1) return bound;
    const auto after = [&](size_t from_left, size_t from_right) {
        return 1 + edit_distance(left.substr(from_left), right.substr(from_right), bound - 1);
    };
    const bool is_swap =
        left.size() > 1 && right.size() > 1 && is_same_letter(left[0], right[1]) && is_same_letter(left[1], right[0]);
    return std::min({after(1, 1), after(1, 0), after(0, 1), is_swap ? after(2, 2) : bound});
}

}  // namespace

ClosestSpelling::ClosestSpelling(std::string_view written)
    : written_(written), distance_to_beat_(edits_allowed_in(written) + 1) {}

void ClosestSpelling::offer(std::string_view word) {
    const size_t longer = std::max(word.size(), written_.size());
    const size_t difference = longer - std::min(word.size(), written_.size());
    if (longer > longest_compared || difference >= distance_to_beat_ || word == written_) return;
    if (++comparisons_ > most_comparisons) return;
    const size_t bound = std::min(distance_to_beat_, edits_allowed_in(word) + 1);
    if (const size_t distance = edit_distance(written_, word, bound); distance < bound) {
        distance_to_beat_ = distance;
        closest_ = word;
    }
}

std::string ClosestSpelling::question() const { return did_you_mean(closest_); }

std::string did_you_mean(std::string_view word) {
    return word.empty() ? "" : "; did you mean '" + std::string(word) + "'?";
}

}  // namespace mspglsl
