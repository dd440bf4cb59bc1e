// The names of a description while it is read: what is in scope, and what `where` says of each.
//
// Nothing here throws. A mistake is reported at the node `at`, and reading goes on.
#pragma once

#include <set>

#include "input/description.hpp"
#include "input/domain.hpp"

namespace judge::input {

class Names {
public:
    /// Adds a role to `slots` for each value that is declared.
    Names(std::vector<SlotRole>& slots, std::vector<Yaml> wheres)
        : slots_(slots), wheres_(std::move(wheres)) {}

    /// Names declared between these two are not visible afterwards.
    void open_block() { block_starts_.push_back(visible_.size()); }
    void close_block();

    /// These return the new slot. An empty name is never visible, and expressions can use only numbers.
    size_t declare_single(const std::string& name, const Domain& domain, const Yaml& at);
    size_t declare_list(const std::string& name, const Domain& domain, const Yaml& at);
    /// The slot that the next declaration will get.
    size_t next_slot() const { return slots_.size(); }

    /// Absent after a mistake.
    Expression expression(const std::string& text, const Yaml& at, int places = 0) const;
    /// An expression for how many of something there are. What it mentions becomes a size.
    Expression count(const std::string& text, const Yaml& at);
    /// Absent if the node is.
    Expression count(const Yaml& node);
    /// Notes that what `count` mentions is a number of tests.
    void mark_as_tests(const Expression& count);

    /// Lets generation test `condition` as early as it can.
    void guide_by(const Expression& condition);
    /// For a condition that the description implies. One that cannot be read is ignored.
    void guide_by(const std::string& condition);

    /// What each `where` says of the name, outermost first.
    std::vector<Yaml> narrowings(const std::string& name);
    /// Reports each key of a `where` that narrowings() was never asked about.
    void report_unknown_narrowings() const;

private:
    struct Name {
        std::string name;
        Variable variable;
        bool is_numeric = true;
    };

    size_t declare(const std::string& name, const Domain& domain, bool is_list, const Yaml& at);
    Variable find(const std::string& name) const;
    bool is_in_innermost_block(size_t slot) const;

    std::vector<SlotRole>& slots_;
    std::vector<Yaml> wheres_;
    std::vector<Name> visible_;
    std::vector<size_t> block_starts_;  ///< Positions in visible_.
    std::set<std::string> narrowable_;
};

}  // namespace judge::input
