// `a: {each: 1..9, count: n}`: values on one line.
#include "input/domain_parse.hpp"
#include "input/items/array.hpp"
#include "input/items/kinds.hpp"
#include "input/items/repeat.hpp"
#include "input/parse.hpp"

namespace judge::input {
namespace {

/// A list of strings, or of other lists, is a repeat that stays on its line.
void parse_nested_list(const std::string& name, const Yaml& node, Names& names, Block& block) {
    node.allow_keys({"each", "count", "distinct"});
    RepeatRules rules;
    rules.rows = names.count(node.required("count"));
    rules.distinct = node["distinct"].boolean();
    names.open_block();
    parse_value(name, node["each"], names, rules.alternatives.emplace_back());
    names.close_block();
    add_repeat(name, std::move(rules), node, block);
}

}  // namespace

void parse_list(const std::string& name, const Yaml& node, Names& names, Block& block) {
    const Yaml each = node.required("each");
    if (each.is_map()) return parse_nested_list(name, node, names, block);
    node.allow_keys({"each", "count", "distinct", "sorted"});
    ArrayRules rules{.cell = {name, parse_numbers_or_words(name, each, names)}};
    rules.columns = names.count(node.required("count"));
    add_array(std::move(rules), node, names, block);
}

}  // namespace judge::input
