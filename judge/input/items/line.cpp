// `line: {n: 1..9, s: {length: n, of: a-z}}`: named values, separated by spaces.
//
// A line is no item of its own. Its values join the block around it, so that later lines can depend on them.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/items/kinds.hpp"
#include "input/parse.hpp"

namespace judge::input {
namespace {

bool is_name(std::string_view text) {
    return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_word_character);
}

}  // namespace

void parse_line(const Yaml& node, Names& names, Block& block) {
    const auto entries = node.entries();
    if (entries.empty()) {
        node.error("a line needs named values", "write it like {n: 1..100, m: 1..n}");
        return;
    }
    for (const auto& [key, value] : entries) {
        const std::string name = key.text();
        if (is_name(name)) {
            parse_value(name, value, names, block);
        } else {
            key.error(fmt::format("'{}' is not a name", abbreviate(name, 60)),
                      "use letters, digits and _; put quotes around a bound that holds a comma");
        }
    }
    if (!block.empty()) block.back().ends_line = true;
}

}  // namespace judge::input
