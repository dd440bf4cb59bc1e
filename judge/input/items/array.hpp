// Cells of one domain, in a row or in a table. Lists, strings, permutations, grids and matrices are all this.
#pragma once

#include "input/names.hpp"

namespace judge::input {

enum class Order { any, ascending, descending };

struct ArrayRules {
    Field cell;
    /// Of a table, whose rows are lines. Without it, the array is part of a line.
    Expression rows{};
    Expression columns{};
    bool packed = false;  ///< The cells are characters, with no spaces between them.
    bool distinct = false;
    Order order = Order::any;
};

/// Completes the rules from the `distinct` and `sorted` of `node`, declares the array and appends it.
void add_array(ArrayRules rules, const Yaml& node, Names& names, Block& block);

}  // namespace judge::input
