// What the comparator means, written for clarity. The tests and the fuzzer hold the real one to this.
#pragma once

#include <algorithm>

#include "base/text.hpp"
#include "compare/numbers.hpp"

namespace judge {

/// Tokens, and between them the white space that the mode cares about.
inline std::vector<std::string> naive_pieces(std::string text, Comparison::Mode mode) {
    if (mode == Comparison::Mode::tokens) return split_words(text);
    if (mode == Comparison::Mode::lines) {
        std::vector<std::string> lines;
        for (std::string_view line : split(text, '\n')) {
            while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
            lines.emplace_back(line);
        }
        while (!lines.empty() && lines.back().empty()) lines.pop_back();
        text = join(lines, "\n");
    }
    std::vector<std::string> pieces;
    for (const char c : replace_all(text, "\r\n", "\n")) {
        if (pieces.empty() || is_space(c) != is_space(pieces.back()[0])) pieces.emplace_back();
        pieces.back() += c;
    }
    return pieces;
}

inline bool naively_equal(const std::string& expected, const std::string& actual,
                          const Comparison& comparison) {
    const auto a = naive_pieces(expected, comparison.mode);
    const auto b = naive_pieces(actual, comparison.mode);
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](const std::string& x, const std::string& y) {
                          return x == y || (comparison.ignore_case && lowercase(x) == lowercase(y)) ||
                                 (comparison.has_tolerance() && within_tolerance(x, y, comparison));
                      });
}

/// Each of 12 numbers stands for another comparison.
inline Comparison numbered_comparison(size_t number) {
    const auto tolerance = number / 3 % 2 == 0 ? std::nullopt : std::optional(0.1);
    return {static_cast<Comparison::Mode>(number % 3), tolerance, tolerance, number / 6 % 2 == 1};
}

}  // namespace judge
