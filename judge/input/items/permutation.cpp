// `p: {permutation: n}`: the numbers 1 to n in any order, or with `first: 0`, 0 to n-1.
#include "input/domain_parse.hpp"
#include "input/items/array.hpp"
#include "input/items/kinds.hpp"

namespace judge::input {

void parse_permutation(const std::string& name, const Yaml& node, Names& names, Block& block) {
    node.allow_keys({"permutation", "first"});
    const bool starts_at_one = node["first"].integer(0, 1, 1) == 1;
    const Yaml size = node["permutation"];
    ArrayRules rules{.cell = {name}, .columns = names.count(size), .distinct = true};
    if (rules.columns) {
        const std::string range = starts_at_one ? "1.." + size.text() : "0..(" + size.text() + ")-1";
        rules.cell.domain = parse_numbers(name, range, size, names);
    }
    add_array(std::move(rules), node, names, block);
}

}  // namespace judge::input
