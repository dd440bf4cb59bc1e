#include "input/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge::input {
namespace {

void add_symbol(Domain& domain, const std::string& symbol, int64_t weight, const Yaml& at) {
    if (symbol.empty() || std::any_of(symbol.begin(), symbol.end(), is_space)) {
        at.error("a word or character cannot be empty or hold white space",
                 "describe each word as a value of its own");
    } else if (std::find(domain.symbols.begin(), domain.symbols.end(), symbol) == domain.symbols.end()) {
        domain.symbols.push_back(symbol);
        domain.weights.push_back(weight);
    }
}

void add_characters(Domain& domain, const Yaml& node, int64_t weight) {
    const std::string text = node.text();
    if (std::any_of(text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) > 126; })) {
        node.error("an alphabet must be ASCII", "use a list of words for other characters");
        return;
    }
    for (size_t i = 0; i < text.size(); ++i) {
        const char first = text[i];
        const bool is_span = i + 2 < text.size() && text[i + 1] == '-' && is_word_character(first) &&
                             is_word_character(text[i + 2]) && first < text[i + 2];
        if (is_span) i += 2;
        for (char c = first; c <= text[i]; ++c) add_symbol(domain, std::string(1, c), weight, node);
    }
}

Domain read_alphabet(const Yaml& node) {
    Domain domain;
    if (node.is_map()) {
        for (const auto& [characters, weight] : node.entries())
            add_characters(domain, characters, weight.integer(1, 1'000'000, 1));
    } else {
        for (const auto& characters : node.one_or_many()) add_characters(domain, characters, 1);
    }
    if (!domain) node.error("the alphabet is empty", "write it like a-z or \".#\" (a # needs the quotes)");
    return domain;
}

Domain read_words(const Yaml& node) {
    constexpr size_t most_words = 1000;
    Domain domain;
    const auto words = node.one_or_many();
    if (words.empty() || words.size() > most_words) {
        node.error(fmt::format("a choice needs 1 to {} words", most_words), "write it like [YES, NO]");
        return domain;
    }
    for (const auto& word : words) add_symbol(domain, word.text(), 1, word);
    return domain;
}

}  // namespace

void Names::close_block() {
    visible_.resize(block_starts_.back());
    block_starts_.pop_back();
}

size_t Names::declare(const std::string& name, const Yaml& at, Variable kind, bool numeric) {
    constexpr size_t most_names = 1000;
    kind.slot = slots_.size();
    slots_.emplace_back();
    if (slots_.size() == most_names + 1)
        at.error(fmt::format("the description has more than {} values", most_names), "use repeat");
    if (name.empty() || slots_.size() > most_names) return kind.slot;
    if (std::any_of(visible_.begin(), visible_.end(),
                    [&](const Name& other) { return other.name == name; })) {
        at.error(fmt::format("the name '{}' is already in use", name), "give each value its own name");
    }
    visible_.push_back({name, kind, numeric});
    return kind.slot;
}

Variable Names::find(const std::string& name) const {
    std::vector<std::string_view> known;
    for (const Name& other : visible_) {
        if (other.name == name && !other.numeric) throw ExpressionError("'" + name + "' is not a number");
        if (other.name == name) return other.variable;
        if (!other.name.starts_with('_')) known.push_back(other.name);
    }
    const std::string hint = suggest(name, known);
    throw ExpressionError("'" + name + "' is not an earlier value" + (hint.empty() ? "" : " (" + hint + ")"));
}

Expression Names::expression(const std::string& text, const Yaml& at, int places) const {
    try {
        Expression parsed(
            text, [this](const std::string& name) { return find(name); }, places);
        if (parsed.slots().empty()) parsed.evaluate({});
        return parsed;
    } catch (const ExpressionError& error) {
        at.error(fmt::format("in '{}': {}", abbreviate(text, 60), error.what()),
                 "a range looks like 1..n-1, and a fixed word like [ADD]");
        return {};
    }
}

Expression Names::count(const std::string& text, const Yaml& at) {
    Expression count = expression(text, at);
    if (count.places() > 0) at.error("a count must be a whole number", "leave decimals out of it");
    for (const size_t slot : count.slots()) slots_[slot].is_size = true;
    return count;
}

void Names::guide_by(const Expression& condition) {
    if (condition.slots().empty()) return;
    // Only a value of this very block: an inner block may never be reached.
    for (size_t i = block_starts_.back(); i < visible_.size(); ++i) {
        if (visible_[i].variable.slot == condition.slots().back())
            slots_[condition.slots().back()].guides.push_back(condition);
    }
}

void Names::guide_by(const std::string& condition) {
    guide_by(expression(condition, Yaml()));
}

Range Names::parse_range(const std::string& text, const Yaml& at, int places) const {
    const size_t dots = text.find("..");
    if (const auto ends = split(text, '-');
        ends.size() == 2 && parse_integer(trim(ends[0])) && parse_integer(trim(ends[1])))
        at.error(fmt::format("'{}' would be a subtraction", text),
                 fmt::format("a range is written {}..{}", trim(ends[0]), trim(ends[1])));
    return {expression(text.substr(0, dots), at, places),
            expression(dots == std::string::npos ? text : text.substr(dots + 2), at, places),
            std::string(trim(text))};
}

Domain Names::range(const std::string& name, const std::string& text, const Yaml& at) {
    const Range written = parse_range(text, at, 0);
    Domain domain{.places = std::max(written.low.places(), written.high.places())};
    if (!written.low || !written.high) return domain;
    domain.ranges.push_back(parse_range(text, at, domain.places));
    Yaml last = at;
    for (const Yaml& narrowing : narrowings(name)) {
        const Range narrow = parse_range(narrowing.text(), narrowing, domain.places);
        if (std::max(narrow.low.places(), narrow.high.places()) > domain.places) {
            narrowing.error(fmt::format("'{}' has {} decimal places", name, domain.places),
                            "use no more than it has");
        } else if (narrow.low && narrow.high) {
            domain.ranges.push_back(narrow);
            last = narrowing;
        }
    }
    Domain constant;
    std::vector<std::string> texts;
    for (const Range& bounds : domain.ranges) {
        if (!bounds.low || !bounds.high || !bounds.low.slots().empty() || !bounds.high.slots().empty())
            continue;
        constant.ranges.push_back(bounds);
        texts.push_back(bounds.text);
    }
    try {
        if (constant.interval({}).empty())
            last.error(fmt::format("no value of '{}' is in {}", name, join(texts, " and in ")),
                       "widen the range");
    } catch (const ExpressionError& error) {
        last.error(error.what(), "describe larger numbers as strings of digits");
    }
    return domain;
}

Domain Names::values(const std::string& name, const Yaml& node) {
    if (!node) return {};
    return node.is_list() ? narrow_symbols(name, read_words(node), read_words)
                          : range(name, node.text(), node);
}

Domain Names::alphabet(const std::string& name, const Yaml& node) {
    return narrow_symbols(name, read_alphabet(node), read_alphabet);
}

Domain Names::narrow_symbols(const std::string& name, Domain domain, Domain (*read)(const Yaml&)) {
    for (const Yaml& narrowing : narrowings(name)) {
        Domain narrow = read(narrowing);
        for (const auto& symbol : narrow.symbols) {
            if (std::find(domain.symbols.begin(), domain.symbols.end(), symbol) == domain.symbols.end()) {
                narrowing.error(fmt::format("'{}' cannot hold '{}'", name, symbol),
                                "choose among " + join(domain.symbols, " "));
            }
        }
        domain = std::move(narrow);
    }
    return domain;
}

std::vector<Yaml> Names::narrowings(const std::string& name) {
    narrowable_.insert(name);
    std::vector<Yaml> found;
    for (const Yaml& where : wheres_) {
        if (where[name]) found.push_back(where[name]);
    }
    return found;
}

void Names::report_unknown_narrowings() const {
    for (const Yaml& where : wheres_) where.allow_keys({narrowable_.begin(), narrowable_.end()});
}

}  // namespace judge::input
