// What the comparator means, written for clarity. The tests and the fuzzer hold the real one to this.
#pragma once

#include <algorithm>

#include "base/text.hpp"
#include "compare/numbers.hpp"

namespace judge {

/// Without white space at the end of any line, or empty lines at the end.
inline std::string without_trailing_space(std::string_view text) {
    std::vector<std::string> lines;
    for (std::string_view line : split(text, '\n')) {
        while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
        lines.emplace_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return join(lines, "\n");
}

/// Tokens and runs of white space, by turns.
inline std::vector<std::string> runs_of(std::string_view text) {
    std::vector<std::string> runs;
    for (const char c : text) {
        const bool starts_run = runs.empty() || is_space(c) != is_space(runs.back()[0]);
        if (starts_run) runs.emplace_back();
        runs.back() += c;
    }
    return runs;
}

/// Tokens, and between them the white space that the mode cares about.
inline std::vector<std::string> naive_pieces(std::string_view text, Comparison::Mode mode) {
    if (mode == Comparison::Mode::tokens) return split_words(text);
    if (mode == Comparison::Mode::lines) return runs_of(without_trailing_space(text));
    if (mode == Comparison::Mode::bytes) return runs_of(text);
    return runs_of(replace_all(text, "\r\n", "\n"));
}

inline bool naively_equal(const std::string& expected, const std::string& actual,
                          const Comparison& comparison) {
    const auto match = [&](const std::string& wanted, const std::string& found) {
        if (wanted == found) return true;
        if (comparison.ignore_case && lowercase(wanted) == lowercase(found)) return true;
        return comparison.has_tolerance() && within_tolerance(wanted, found, comparison);
    };
    return std::ranges::equal(naive_pieces(expected, comparison.mode), naive_pieces(actual, comparison.mode),
                              match);
}

/// Every mode, with and without a tolerance, and with and without regard to letter case.
inline std::vector<Comparison> every_comparison() {
    using enum ComparisonMode;
    std::vector<Comparison> comparisons;
    for (const Comparison::Mode mode : {tokens, lines, exact, bytes}) {
        for (const std::optional<double> tolerance : {std::optional<double>(), std::optional(0.1)}) {
            for (const bool ignore_case : {false, true}) {
                comparisons.push_back(
                    {.mode = mode, .absolute = tolerance, .relative = tolerance, .ignore_case = ignore_case});
            }
        }
    }
    return comparisons;
}

}  // namespace judge
