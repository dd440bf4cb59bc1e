// `repeat: n` beside other items, or beside `one_of`: rows that each follow a block.
#pragma once

#include "input/names.hpp"

namespace judge::input {

/// A term whose total over the rows is bounded. Each row ends with a condition that the term is within its
/// allowance, so that this bound guides generation as any other does.
struct SumLimit {
    Expression term{};
    Expression limit{};
    size_t allowance_slot = 0;  ///< Holds what the current row may still use.
};

struct RepeatRules {
    Expression rows{};
    bool distinct = false;              ///< No two rows have the same text.
    std::vector<Block> alternatives{};  ///< What a row may be.
    std::vector<SumLimit> sums{};
};

/// Appends a repeat that messages call `name`.
void add_repeat(std::string name, RepeatRules rules, const Yaml& at, Block& block);

}  // namespace judge::input
