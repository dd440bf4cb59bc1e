// Reads `input:` into a Description.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/names.hpp"

namespace judge::input {
namespace {

using Kind = Element::Kind;

class DescriptionParser {
public:
    DescriptionParser(std::vector<SlotRole>& slots, const std::vector<Yaml>& wheres)
        : slots_(slots), names_(slots, wheres) {}

    Block parse(const Yaml& input) {
        Block block;
        names_.open_block();
        add_items(input, block);
        names_.report_unknown_narrowings();
        return block;
    }

private:
    static void append(Block& block, Element element, const Yaml& at) {
        element.origin = at.origin();
        element.position = block.size();
        block.push_back(std::move(element));
    }

    Expression count(const Yaml& node) { return node ? names_.count(node.text(), node) : Expression(); }

    void add_items(const Yaml& list, Block& block) {
        const auto items = list.one_or_many();
        if (items.empty()) list.error("there is nothing here", "add an item such as '- line: {n: 1..100}'");
        for (const Yaml& item : items) {
            if (item["repeat"] || item["one_of"]) {
                add_repeat(item, block);
            } else {
                item.allow_keys(
                    {"line", "grid", "matrix", "tree", "graph", "block", "require", "repeat", "one_of"});
                add_content(item, block);
            }
        }
    }

    void add_content(const Yaml& item, Block& block) {
        for (const auto& [key, value] : item.entries()) {
            const std::string kind = key.text();
            if (kind == "line") add_line(value, block);
            if (kind == "grid" || kind == "matrix") add_table(kind, value, block);
            if (kind == "tree" || kind == "graph") add_graph(kind, value, block);
            if (kind == "block") add_items(value, block);
        }
        for (const Yaml& condition : item["require"].one_or_many())
            add_condition(condition.text(), condition.text(), condition, block);
    }

    void add_condition(const std::string& text, std::string wording, const Yaml& at, Block& block) {
        Element element{
            .kind = Kind::condition, .name = std::move(wording), .condition = names_.expression(text, at)};
        names_.guide_by(element.condition);
        append(block, std::move(element), at);
    }

    void add_line(const Yaml& line, Block& block) {
        const auto entries = line.entries();
        if (entries.empty()) line.error("a line needs named values", "write it like {n: 1..100, m: 1..n}");
        for (const auto& [key, value] : entries) {
            const std::string name = key.text();
            if (name.empty() || is_digit(name[0]) ||
                !std::all_of(name.begin(), name.end(), is_word_character)) {
                key.error(fmt::format("'{}' is not a name", abbreviate(name, 60)),
                          "use letters, digits and _; put quotes around a bound that holds a comma");
                continue;
            }
            add_value(name, value, block);
        }
        if (!entries.empty() && !block.empty()) block.back().ends_line = true;
    }

    void add_value(const std::string& name, const Yaml& value, Block& block) {
        if (!value.is_map()) {
            add_scalar({.name = name, .domain = names_.values(name, value)}, value, block);
        } else if (const Yaml size = value["permutation"]) {
            value.allow_keys({"permutation", "first"});
            const int64_t first = value["first"].integer(0, 1, 1);
            Element list{.name = name, .columns = count(size), .distinct = true};
            if (list.columns)
                list.domain =
                    names_.range(name, first == 1 ? "1.." + size.text() : "0..(" + size.text() + ")-1", size);
            add_array(std::move(list), value, block);
        } else if (value["length"] || value["of"]) {
            add_string(name, value, block);
        } else {
            add_list(name, value, block);
        }
    }

    void add_scalar(Element scalar, const Yaml& at, Block& block) {
        for (const Range& a : scalar.domain.ranges) {
            for (const Range& b : scalar.domain.ranges)
                names_.guide_by(fmt::format("({}) <= ({})", a.low.text(), b.high.text()));
        }
        scalar.slot =
            names_.declare(scalar.name, at, {.places = scalar.domain.places}, scalar.domain.symbols.empty());
        append(block, std::move(scalar), at);
    }

    void add_array(Element array, const Yaml& at, Block& block) {
        array.kind = Kind::array;
        if (at["distinct"].boolean()) array.distinct = true;
        if (const Yaml sorted = at["sorted"]) {
            array.order =
                std::array{Order::any, Order::ascending, Order::ascending,
                           Order::descending}[sorted.choice({"false", "true", "ascending", "descending"})];
        }
        if (array.distinct && array.domain.places == 0) {
            const std::string cells =
                fmt::format("({}) * ({})", array.columns.text(), array.rows ? array.rows.text() : "1");
            if (!array.domain.symbols.empty())
                names_.guide_by(fmt::format("{} <= {}", cells, array.domain.symbols.size()));
            for (const Range& range : array.domain.ranges)
                names_.guide_by(
                    fmt::format("{} <= ({}) - ({}) + 1", cells, range.high.text(), range.low.text()));
        }
        const bool named = !array.rows || at["name"];
        array.slot =
            names_.declare(named ? array.name : "", at, {.places = array.domain.places, .is_list = true},
                           array.domain.symbols.empty());
        append(block, std::move(array), at);
    }

    void add_string(const std::string& name, const Yaml& value, Block& block) {
        value.allow_keys({"length", "of", "distinct", "sorted"});
        const Yaml length = value.required("length");
        if (!length) return;
        std::string columns = length.text();
        if (contains(columns, "..")) {
            columns = "len(" + name + ")";
            add_scalar({.name = columns, .domain = names_.values(columns, length), .is_length = true}, length,
                       block);
        }
        add_array({.name = name,
                   .domain = names_.alphabet(name, value.required("of")),
                   .columns = names_.count(columns, length),
                   .packed = true},
                  value, block);
    }

    void add_list(const std::string& name, const Yaml& value, Block& block) {
        const Yaml each = value.required("each");
        if (!each.is_map()) {
            value.allow_keys({"each", "count", "distinct", "sorted"});
            add_array({.name = name,
                       .domain = names_.values(name, each),
                       .columns = count(value.required("count"))},
                      value, block);
            return;
        }
        // A list of strings is a repeat that stays on its line.
        value.allow_keys({"each", "count", "distinct"});
        Element repeat{.kind = Kind::repeat,
                       .name = name,
                       .rows = count(value.required("count")),
                       .distinct = value["distinct"].boolean()};
        names_.open_block();
        add_value(name, each, repeat.alternatives.emplace_back());
        names_.close_block();
        append(block, std::move(repeat), value);
    }

    static void require_map(const Yaml& value, std::string_view example) {
        if (!value.is_map())
            value.error("expected keys and values", fmt::format("write it like {}", example));
    }

    void add_table(const std::string& kind, const Yaml& value, Block& block) {
        const bool is_grid = kind == "grid";
        const char* cells = is_grid ? "of" : "each";
        require_map(value, fmt::format("{{rows: n, columns: m, {}}}", is_grid ? "of: \".#\"" : "each: 0..9"));
        value.allow_keys({"rows", "columns", cells, "name", "distinct"});
        const std::string name = value["name"].text(kind);
        add_array({.name = name,
                   .domain = is_grid ? names_.alphabet(name, value.required(cells))
                                     : names_.values(name, value.required(cells)),
                   .rows = count(value.required("rows")),
                   .columns = count(value.required("columns")),
                   .packed = is_grid},
                  value, block);
    }

    void add_graph(const std::string& kind, const Yaml& value, Block& block) {
        const Yaml nodes = value.required("nodes");
        Element element{.kind = Kind::graph,
                        .name = value["name"].text(kind),
                        .domain = names_.values("weight", value["weight"]),
                        .columns = count(nodes)};
        GraphRules& rules = element.graph;
        rules.first = value["first"].integer(0, 1, 1);
        require_map(value, kind == "tree" ? "{nodes: n}" : "{nodes: n, edges: m}");
        if (kind == "tree") {
            value.allow_keys({"nodes", "shape", "as", "weight", "first", "name"});
            read_tree_rules(value, element);
            if (element.columns) element.rows = names_.count("(" + nodes.text() + ")-1", nodes);
        } else {
            value.allow_keys(
                {"nodes", "edges", "weight", "directed", "simple", "connected", "acyclic", "first", "name"});
            element.rows = count(value.required("edges"));
            rules.directed = value["directed"].boolean();
            rules.simple = value["simple"].boolean(true);
            rules.connected = value["connected"].boolean();
            rules.acyclic = value["acyclic"].boolean();
            const auto guide = [&](std::string_view pattern) {
                names_.guide_by(fmt::format(fmt::runtime(pattern), "(" + element.columns.text() + ")",
                                            "(" + element.rows.text() + ")"));
            };
            if (rules.connected) guide("{1} >= {0} - 1");
            if (rules.acyclic && !rules.directed) guide("{1} <= {0} - 1");
            if (rules.simple)
                guide(rules.directed && !rules.acyclic ? "{1} <= {0} * ({0} - 1)"
                                                       : "{1} <= {0} * ({0} - 1) / 2");
        }
        element.slot = names_.declare("", value, {});
        append(block, std::move(element), value);
    }

    void read_tree_rules(const Yaml& value, Element& tree) {
        GraphRules& rules = tree.graph;
        rules.is_tree = rules.connected = rules.acyclic = true;
        rules.layout = static_cast<Layout>(value["as"].choice({"edges", "parents", "children"}));
        auto shapes = names_.narrowings(tree.name);
        shapes.insert(shapes.begin(), value["shape"]);
        for (const Yaml& node : shapes) {
            const auto shape = static_cast<Shape>(node.choice({"random", "path", "star", "binary"}));
            if (shape == Shape::random) continue;
            if (rules.shape != Shape::random && rules.shape != shape)
                node.error("the tree already has another shape", "state one shape");
            if (rules.layout == Layout::children && shape == Shape::star)
                node.error("a binary tree cannot be a star", "choose path or binary");
            rules.shape = shape;
        }
        if (rules.layout != Layout::edges && tree.domain)
            value["weight"].error("only a list of edges has weights", "describe them as a line of their own");
    }

    void add_repeat(const Yaml& item, Block& block) {
        item.allow_keys({"repeat", "line", "grid", "matrix", "tree", "graph", "block", "one_of", "require",
                         "sum", "distinct"});
        Element repeat{.kind = Kind::repeat,
                       .name = "repeat",
                       .rows = names_.count(item["repeat"].text("1"), item["repeat"]),
                       .distinct = item["distinct"].boolean()};
        const auto sums = item["sum"].entries();
        names_.open_block();
        for (const auto& [term, limit] : sums) {
            const std::string allowance = "_allowance" + std::to_string(slots_.size());
            repeat.sums.push_back({.limit = names_.expression(limit.text(), limit),
                                   .allowance_slot = names_.declare(allowance, limit, {})});
            for (const size_t slot : repeat.rows.slots()) slots_[slot].counts_tests = true;
        }
        if (const Yaml kinds = item["one_of"]) {
            for (const char* key : {"line", "grid", "matrix", "tree", "graph", "block", "require", "sum"}) {
                item[key].error(fmt::format("'{}' cannot stand beside 'one_of'", key),
                                "put it in one of the kinds, or put 'one_of' in a block");
            }
            for (const Yaml& kind : kinds.items()) {
                names_.open_block();
                add_items(kind, repeat.alternatives.emplace_back());
                names_.close_block();
            }
        } else {
            names_.open_block();
            Block& row = repeat.alternatives.emplace_back();
            add_content(item, row);
            for (size_t i = 0; i < sums.size(); ++i) add_sum(sums[i], repeat.sums[i], row);
            names_.close_block();
        }
        names_.close_block();
        const auto prints = [](const Element& element) { return element.kind != Kind::condition; };
        if (repeat.alternatives.empty() ||
            std::none_of(repeat.alternatives[0].begin(), repeat.alternatives[0].end(), prints)) {
            item.error("there is nothing to repeat", "add 'line:', 'block:' or 'one_of:' beside 'repeat:'");
        }
        append(block, std::move(repeat), item);
    }

    void add_sum(const Yaml::Entry& entry, SumLimit& sum, Block& row) {
        sum.term = names_.expression(entry.key.text(), entry.key);
        if (!sum.term) return;
        if (sum.term.places() + sum.limit.places() > 0)
            entry.key.error("only whole numbers can have a bounded sum", "use 'require' for decimals");
        add_condition(fmt::format("({}) <= _allowance{}", sum.term.text(), sum.allowance_slot),
                      fmt::format("the sum of {} is at most {}", sum.term.text(), sum.limit.text()),
                      entry.key, row);
    }

    std::vector<SlotRole>& slots_;
    Names names_;
};

}  // namespace

Description parse_description(const Yaml& input, const std::vector<Yaml>& wheres) {
    Description description;
    description.block = DescriptionParser(description.slots, wheres).parse(input);
    description.identity = input.canonical();
    for (const Yaml& where : wheres) description.identity += where.canonical();
    return description;
}

}  // namespace judge::input
