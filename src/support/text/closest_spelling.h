// For "did you mean": of the words that it is offered, keeps the one that a misspelt word is most like.
#pragma once

#include <string>
#include <string_view>

namespace mspglsl {

class ClosestSpelling {
public:
    explicit ClosestSpelling(std::string_view written);

    // Of equally close words the first wins. The text must outlast this object.
    void offer(std::string_view word);

    template <class Rows>
    void offer_names_of(const Rows& rows) {
        for (const auto& row : rows) offer(row.name);
    }

    // Empty if none is close.
    [[nodiscard]] std::string_view word() const { return closest_; }
    // The end of a message, such as "; did you mean 'color'?", or nothing.
    [[nodiscard]] std::string question() const;

private:
    std::string_view written_;
    std::string_view closest_;
    size_t distance_to_beat_;
    size_t comparisons_ = 0;
};

std::string did_you_mean(std::string_view word);

}  // namespace mspglsl
