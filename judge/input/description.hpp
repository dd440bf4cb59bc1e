// The shape of a problem's input, from which inputs are generated, validated and shrunk.
//
// A description is a block of items, and each kind of item knows how to handle itself (see item.hpp). It
// does not change once it is read, so threads may share it.
#pragma once

#include <memory>
#include <optional>

#include "base/error.hpp"
#include "base/yaml.hpp"
#include "input/expression.hpp"

namespace judge::input {

class Item;

/// An item in its place.
struct Element {
    std::shared_ptr<const Item> item;
    bool ends_line = false;
};

/// Items that follow one another: the whole input, or one row of a repeat.
using Block = std::vector<Element>;

/// What the rest of the description uses a named value for.
struct SlotRole {
    bool is_size = false;       ///< It decides how much input follows.
    bool counts_tests = false;  ///< It counts rows that share a bounded sum.
    /// Conditions that can be tested once it has a value. They steer generation away from dead ends.
    std::vector<Expression> guides{};
};

struct Description {
    Block block;
    std::vector<SlotRole> slots;
    std::string identity;  ///< Equal for descriptions that were written alike.
};

/// Reads `input:`, narrowed by each `where:`. Mistakes go to the nodes' diagnostics; after one, the result
/// must not be used.
Description parse_description(const Yaml& input, const std::vector<Yaml>& wheres = {});

}  // namespace judge::input
