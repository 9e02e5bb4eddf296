// The clock and the statistic of every figure.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <utility>
#include <vector>

namespace mspglsl::bench {

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

/// The figures of the quickest of several contenders.
inline const std::vector<double>& quickest(std::span<const std::vector<double>> samples) {
    return *std::ranges::min_element(samples, {}, median);
}

/// The two times of the turn with the median ratio. Two separate medians may stem from spells of different speed.
inline std::pair<double, double> median_pair(const std::vector<double>& first, const std::vector<double>& second) {
    std::vector<std::pair<double, double>> pairs;
    for (std::size_t turn = 0; turn < first.size(); ++turn) pairs.emplace_back(first[turn], second[turn]);
    std::ranges::sort(pairs, {}, [](const auto& pair) { return pair.second / pair.first; });
    return pairs.at(pairs.size() / 2);
}

template <class Work>
double median_milliseconds(int repeats, const Work& work) {
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return median(times);
}

}  // namespace mspglsl::bench
