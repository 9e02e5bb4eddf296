// What a group of checks found, in a form that both Catch2 and the tools can show.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace mspglsl::tests {

/// Thrown when the validator or the driver is too old for a module.
class Unsupported : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Puts `prefix` before the message of a failure.
template <typename Check>
void in_context(const std::string& prefix, const Check& check) {
    try {
        check();
    } catch (const Unsupported&) {
        throw;
    } catch (const std::exception& error) {
        throw std::runtime_error(prefix + error.what());
    }
}

struct Report {
    int passed = 0;
    std::vector<std::string> failures;
    std::vector<std::string> skips;

    /// Runs one test, which fails by throwing.
    template <typename Test>
    void attempt(const std::string& title, const Test& test) {
        try {
            test();
            ++passed;
        } catch (const Unsupported& reason) {
            skip(title + ": " + reason.what());
        } catch (const std::exception& error) {
            failures.push_back(title + ": " + error.what());
        }
    }

    /// Prints the skips, the failures and the totals, and returns an exit status.
    [[nodiscard]] int print() const;

private:
    void skip(const std::string& message);
};

}  // namespace mspglsl::tests
