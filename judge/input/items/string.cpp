// `s: {length: 1..9, of: a-z}`: characters without spaces.
#include "base/text.hpp"
#include "input/domain_parse.hpp"
#include "input/items/array.hpp"
#include "input/items/kinds.hpp"
#include "input/items/scalar.hpp"

namespace judge::input {

void parse_string(const std::string& name, const Yaml& node, Names& names, Block& block) {
    node.allow_keys({"length", "of", "distinct", "sorted"});
    const Yaml length = node.required("length");
    if (!length) return;

    std::string count = length.text();
    const bool is_range = contains(count, "..");
    if (is_range) {
        // The length is then a value of its own, which expressions and `where` can name.
        count = "len(" + name + ")";
        add_token_length({count, parse_numbers_or_words(count, length, names)}, length, names, block);
    }
    ArrayRules rules{.cell = {name, parse_alphabet(name, node.required("of"), names)}, .packed = true};
    rules.columns = names.count(count, length);
    add_array(std::move(rules), node, names, block);
}

}  // namespace judge::input
