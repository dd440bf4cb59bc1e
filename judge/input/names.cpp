#include "input/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace judge::input {

void Names::close_block() {
    visible_.resize(block_starts_.back());
    block_starts_.pop_back();
}

size_t Names::declare_single(const std::string& name, const Domain& domain, const Yaml& at) {
    return declare(name, domain, /*is_list=*/false, at);
}

size_t Names::declare_list(const std::string& name, const Domain& domain, const Yaml& at) {
    return declare(name, domain, /*is_list=*/true, at);
}

size_t Names::declare(const std::string& name, const Domain& domain, bool is_list, const Yaml& at) {
    constexpr size_t most_slots = 1000;
    const size_t slot = next_slot();
    slots_.emplace_back();
    if (slot == most_slots) {
        at.error(fmt::format("the description has more than {} values", most_slots), "use repeat");
    }
    if (name.empty() || slot >= most_slots) return slot;

    if (std::ranges::find(visible_, name, &Name::name) != visible_.end()) {
        at.error(fmt::format("the name '{}' is already in use", name), "give each value its own name");
    }
    const Variable variable{.slot = slot, .places = domain.places, .is_list = is_list};
    visible_.push_back({name, variable, domain.is_numeric()});
    return slot;
}

Variable Names::find(const std::string& name) const {
    const auto found = std::ranges::find(visible_, name, &Name::name);
    if (found != visible_.end()) {
        if (!found->is_numeric) throw ExpressionError("'" + name + "' is not a number");
        return found->variable;
    }
    std::vector<std::string_view> known;
    for (const Name& other : visible_) {
        const bool is_internal = other.name.starts_with('_');
        if (!is_internal) known.push_back(other.name);
    }
    std::string message = "'" + name + "' is not an earlier value";
    const std::string hint = suggest(name, known);
    if (!hint.empty()) message += " (" + hint + ")";
    throw ExpressionError(message);
}

Expression Names::expression(const std::string& text, const Yaml& at, int places) const {
    const Scope scope = [this](const std::string& name) { return find(name); };
    try {
        Expression parsed(text, scope, places);
        // A constant that has no value is a mistake now, and not only when an input is made.
        if (parsed.is_constant()) parsed.evaluate({});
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

Expression Names::count(const Yaml& node) {
    return node ? count(node.text(), node) : Expression();
}

void Names::mark_as_tests(const Expression& count) {
    for (const size_t slot : count.slots()) slots_[slot].counts_tests = true;
}

bool Names::is_in_innermost_block(size_t slot) const {
    const auto innermost = std::span(visible_).subspan(block_starts_.back());
    return std::ranges::any_of(innermost, [&](const Name& name) { return name.variable.slot == slot; });
}

void Names::guide_by(const Expression& condition) {
    if (condition.is_constant()) return;
    const size_t last_chosen = condition.slots().back();
    // A value of an outer block must stay free, since this block may never be reached.
    if (is_in_innermost_block(last_chosen)) slots_[last_chosen].guides.push_back(condition);
}

void Names::guide_by(const std::string& condition) {
    guide_by(expression(condition, Yaml()));
}

std::vector<Yaml> Names::narrowings(const std::string& name) {
    narrowable_.insert(name);
    std::vector<Yaml> found;
    for (const Yaml& where : wheres_) {
        if (const Yaml narrowing = where[name]) found.push_back(narrowing);
    }
    return found;
}

void Names::report_unknown_narrowings() const {
    const std::vector<std::string_view> known(narrowable_.begin(), narrowable_.end());
    for (const Yaml& where : wheres_) where.allow_keys(known);
}

}  // namespace judge::input
