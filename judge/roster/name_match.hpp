// Matches the name of one file or folder against one step of a --names pattern. It never backtracks: the time
// is at most the number of tokens, times the name's length, times a field's longest length.
#pragma once

#include <optional>

#include "roster/rules.hpp"

namespace judge {

struct PatternToken {
    enum class Kind { text, anything, name, id, problem, time };
    Kind kind = Kind::text;
    std::string text{};
    bool is_digits_only = false;  ///< An id with nothing to part it from its neighbour.
};

using PatternStep = std::vector<PatternToken>;

/// The part of `name` that each token takes, or nothing. Letter case does not matter. Where several cuts fit,
/// an id is a word with a digit and a problem is one of the assignment's if they can be, a time is as long as
/// it can be, and the rest are short from the left.
std::optional<std::vector<std::string_view>> match_step(const PatternStep& step, std::string_view name,
                                                        const RosterRules& rules);

}  // namespace judge
