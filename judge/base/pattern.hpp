// Regular expressions, through RE2. Matching takes linear time, so a pattern may meet a student's text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace judge {

/// Matches bytes, so the text need not be UTF-8. Cheap to copy, and safe to share between threads.
class Pattern {
public:
    /// Throws UserError if the expression is not in RE2's syntax.
    explicit Pattern(const std::string& expression);

    /// For an expression of a table, which is used again and again: it is compiled only once.
    static const Pattern& kept(const std::string& expression);

    bool is_in(std::string_view text) const { return find_in(text).has_value(); }
    /// The first match: what its first group that took part matched, or else all of it. A view into `text`.
    std::optional<std::string_view> find_in(std::string_view text) const;
    /// With every match replaced. In the replacement, \1 stands for the first group.
    std::string replaced_in(std::string text, const std::string& replacement) const;

private:
    std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace judge
