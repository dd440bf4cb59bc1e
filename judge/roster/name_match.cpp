#include "roster/name_match.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "roster/names.hpp"
#include "roster/time_stamp.hpp"

namespace judge {
namespace {

using TokenKind = PatternToken::Kind;

constexpr size_t longest_matched_name = 1000;
constexpr size_t longest_field = 64;  // Of an id, a problem or a time.
constexpr size_t no_end = std::string_view::npos;

struct Strictness {
    bool id_is_word = false;
    bool problem_is_known = false;
};

class StepMatcher {
public:
    StepMatcher(std::string_view name, Strictness strictness, const RosterRules& rules)
        : name_(name), lower_(lowercase(name)), strictness_(strictness), rules_(rules) {}

    std::optional<std::vector<std::string_view>> match(const PatternStep& step) const {
        // From the last token back: where each ends if it starts at a position, and the rest still fits.
        std::vector<std::vector<size_t>> ends(step.size(), std::vector<size_t>(name_.size() + 1, no_end));
        std::vector<size_t> next_starts{name_.size()};
        for (size_t token = step.size(); token-- > 0 && !next_starts.empty();) {
            std::vector<size_t> starts;
            const size_t last_start = token == 0 ? 0 : name_.size();
            for (size_t start = 0; start <= last_start; ++start) {
                ends[token][start] = end_of(step[token], start, next_starts);
                if (ends[token][start] != no_end) starts.push_back(start);
            }
            next_starts = std::move(starts);
        }
        if (next_starts.empty() || next_starts[0] != 0) return std::nullopt;

        std::vector<std::string_view> parts;
        size_t start = 0;
        for (const std::vector<size_t>& token_ends : ends) {
            parts.push_back(name_.substr(start, token_ends[start] - start));
            start = token_ends[start];
        }
        return parts;
    }

private:
    /// One of `allowed`, which are in order; or no_end.
    size_t end_of(const PatternToken& token, size_t start, const std::vector<size_t>& allowed) const {
        if (token.kind == TokenKind::text) {
            const size_t end = start + token.text.size();
            const bool fits = std::ranges::binary_search(allowed, end) &&
                              lower_.compare(start, token.text.size(), token.text) == 0;
            return fits ? end : no_end;
        }
        const size_t shortest = token.kind == TokenKind::anything ? 0 : 1;
        auto end = std::ranges::lower_bound(allowed, start + shortest);
        if (token.kind == TokenKind::anything || token.kind == TokenKind::name) {
            return end == allowed.end() ? no_end : *end;
        }
        size_t found = no_end;
        for (; end != allowed.end() && *end - start <= longest_field; ++end) {
            if (!field_fits(token, start, *end)) continue;
            found = *end;
            if (token.kind != TokenKind::time) break;
        }
        return found;
    }

    bool field_fits(const PatternToken& token, size_t start, size_t end) const {
        const std::string_view text = name_.substr(start, end - start);
        if (token.kind == TokenKind::time) return parse_time_stamp(text).has_value();
        if (token.kind == TokenKind::problem) {
            return !strictness_.problem_is_known || is_problem_name(text, rules_);
        }
        if (token.is_digits_only) return is_number(text) && !cuts_a_number(start) && !cuts_a_number(end);
        if (!strictness_.id_is_word) return true;
        const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c); };
        return std::ranges::all_of(text, is_in_word) && std::ranges::any_of(text, is_digit);
    }

    bool cuts_a_number(size_t at) const {
        return at > 0 && at < name_.size() && is_digit(name_[at - 1]) && is_digit(name_[at]);
    }

    std::string_view name_;
    std::string lower_;
    Strictness strictness_;
    const RosterRules& rules_;
};

}  // namespace

std::optional<std::vector<std::string_view>> match_step(const PatternStep& step, std::string_view name,
                                                        const RosterRules& rules) {
    if (name.size() > longest_matched_name) return std::nullopt;
    auto loosest = StepMatcher(name, {}, rules).match(step);
    if (!loosest) return std::nullopt;
    constexpr std::array stricter{Strictness{.id_is_word = true, .problem_is_known = true},
                                  Strictness{.problem_is_known = true}, Strictness{.id_is_word = true}};
    for (const Strictness strictness : stricter) {
        if (auto parts = StepMatcher(name, strictness, rules).match(step)) return parts;
    }
    return loosest;
}

}  // namespace judge
