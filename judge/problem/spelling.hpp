// The words that a format has for an enum's values. One table serves reading and writing, and nothing
// depends on the order of the enum.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/yaml.hpp"

namespace judge {

template <typename Value>
struct Spelling {
    std::string_view word;  ///< In lower case.
    Value value;
};

template <typename Value, size_t count>
using Spellings = std::array<Spelling<Value>, count>;

/// The value that a node spells, in any letter case. The table's first if the node is absent, or if its word
/// is unknown, which is reported.
template <typename Value, size_t count>
Value read_spelt(const Yaml& node, const Spellings<Value, count>& table) {
    std::vector<std::string_view> words;
    for (const auto& row : table) words.push_back(row.word);
    return table[node.choice(words)].value;
}

/// Requires the value to be in the table.
template <typename Value, size_t count>
std::string_view spelling_of(Value value, const Spellings<Value, count>& table) {
    const auto row = std::ranges::find(table, value, &Spelling<Value>::value);
    if (row == table.end()) throw std::logic_error("a format has no word for this value");
    return row->word;
}

}  // namespace judge
