// The clock and the statistic of every figure.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <vector>

namespace mspglsl::bench {

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

/// The figure of the quickest of several contenders.
inline double least_median(std::span<const std::vector<double>> samples) {
    std::vector<double> medians(samples.size());
    std::ranges::transform(samples, medians.begin(), median);
    return std::ranges::min(medians);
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
