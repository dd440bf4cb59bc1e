// The names of a description while it is read: what is in scope, and what `where` says of each.
#pragma once

#include <set>

#include "input/description.hpp"

namespace judge::input {

class Names {
public:
    Names(std::vector<SlotRole>& slots, std::vector<Yaml> wheres)
        : slots_(slots), wheres_(std::move(wheres)) {}

    /// Names declared between these two are not visible afterwards.
    void open_block() { block_starts_.push_back(visible_.size()); }
    void close_block();

    /// Returns the new slot. A value that is not `numeric` cannot appear in expressions.
    size_t declare(const std::string& name, const Yaml& at, Variable kind, bool numeric = true);
    /// An empty expression after a mistake.
    Expression expression(const std::string& text, const Yaml& at, int places = 0) const;
    /// An expression for how many of something there are.
    Expression count(const std::string& text, const Yaml& at);
    /// Lets generation test `condition` as early as it can.
    void guide_by(const Expression& condition);
    void guide_by(const std::string& condition);

    /// Numbers ("1..n", "0.00..1.00") or words ([YES, NO]), narrowed by `where`.
    Domain values(const std::string& name, const Yaml& node);
    /// Characters ("a-z", {".": 3, "#": 1}), narrowed by `where`.
    Domain alphabet(const std::string& name, const Yaml& node);
    Domain range(const std::string& name, const std::string& text, const Yaml& at);
    std::vector<Yaml> narrowings(const std::string& name);
    void report_unknown_narrowings() const;

private:
    struct Name {
        std::string name;
        Variable variable;
        bool numeric;
    };
    Variable find(const std::string& name) const;
    Range parse_range(const std::string& text, const Yaml& at, int places) const;
    Domain narrow_symbols(const std::string& name, Domain domain, Domain (*read)(const Yaml&));

    std::vector<SlotRole>& slots_;
    std::vector<Yaml> wheres_;
    std::vector<Name> visible_;
    std::vector<size_t> block_starts_;
    std::set<std::string> narrowable_;
};

}  // namespace judge::input
