#include "toolchain/mutation.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "toolchain/lexer.hpp"

namespace judge {
namespace {

struct Swap {
    std::string_view from;
    std::string_view to;
    std::string_view kind;
};

constexpr std::array<Swap, 28> swaps{{
    {"<", "<=", "comparison"},
    {"<=", "<", "comparison"},
    {">", ">=", "comparison"},
    {">=", ">", "comparison"},
    {"==", "!=", "comparison"},
    {"!=", "==", "comparison"},
    {"&&", "||", "logic"},
    {"||", "&&", "logic"},
    {"and", "or", "logic"},
    {"or", "and", "logic"},
    {"true", "false", "constant"},
    {"false", "true", "constant"},
    {"True", "False", "constant"},
    {"False", "True", "constant"},
    {"+", "-", "sign"},
    {"-", "+", "sign"},
    {"+=", "=", "sign"},
    {"-=", "+=", "sign"},
    {"min", "max", "min for max"},
    {"max", "min", "min for max"},
    {"min_element", "max_element", "min for max"},
    {"max_element", "min_element", "min for max"},
    {"any", "all", "logic"},
    {"all", "any", "logic"},
    {"continue", "break", "loop exit"},
    {"int64_t", "int32_t", "narrower integer"},
    {"uint64_t", "uint32_t", "narrower integer"},
    {"nextLong", "nextInt", "narrower integer"},
}};

constexpr std::string_view type_words =
    "int long short char bool boolean double float auto var unsigned signed void const size_t int64_t "
    "uint64_t "
    "string String";
constexpr std::string_view keywords =
    "return if else elif for while in not and or is case def class import from as print new using "
    "namespace struct typedef static public private final true false True False None self std lambda yield";
/// Lines with these tune speed or check the author's own work; no answer depends on them.
constexpr std::string_view inert_words =
    "sync_with_stdio tie reserve setrecursionlimit assert static_assert import package __name__ cerr "
    "stderr";

class Mutator {
public:
    Mutator(std::string_view source, Syntax syntax)
        : source_(source),
          python_(syntax == Syntax::python),
          tokens_(tokenize(source, syntax)),
          partner_(tokens_.size(), none),
          is_bracket_(tokens_.size()),
          is_inert_(tokens_.size()) {
        pair_brackets();
        mark_inert_lines();
    }

    std::vector<Mutation> find() {
        for (size_t i = 0; i < tokens_.size(); ++i) {
            leave_scopes(i);
            if (is_inert_[i] || is_bracket_[i]) continue;
            swap_token(i);
            narrow(i);
            if (tokens_[i].kind == Token::Kind::number) change_number(i);
            drop_condition(i);
            if (starts_statement(i)) drop_statement(i);
            if (is_variable(i)) swap_variable(i);
        }
        std::stable_sort(found_.begin(), found_.end(),
                         [](const Mutation& a, const Mutation& b) { return a.offset < b.offset; });
        return std::move(found_);
    }

private:
    static constexpr size_t none = std::string_view::npos;

    std::string_view text(size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }
    size_t begin(size_t i) const { return static_cast<size_t>(tokens_[i].text.data() - source_.data()); }
    size_t end(size_t i) const { return begin(i) + text(i).size(); }
    bool is_word(size_t i) const { return i < tokens_.size() && tokens_[i].kind == Token::Kind::word; }
    bool starts_line(size_t i) const {
        return i == 0 || i >= tokens_.size() ||
               contains(source_.substr(end(i - 1), begin(i) - end(i - 1)), "\n");
    }
    bool ends_operand(size_t i) const {
        return i < tokens_.size() && !is_one_of(text(i), keywords) &&
               (tokens_[i].kind != Token::Kind::symbol || is_one_of(text(i), ") ]"));
    }
    bool is_variable(size_t i) const {
        return is_word(i) && !is_one_of(text(i), keywords) && !is_one_of(text(i), type_words) &&
               !is_word_name(i + 1) && !is_one_of(text(i + 1), "( ::") && text(i - 1) != "::";
    }
    /// A name that follows another makes that one a type.
    bool is_word_name(size_t i) const { return !python_ && is_word(i); }

    /// Replaces tokens `first` to `last`.
    void add(size_t first, size_t last, std::string replacement, std::string_view kind) {
        if (source_.substr(begin(first), end(last) - begin(first)) == replacement) return;
        if (seen_.emplace(first, last, replacement).second)
            found_.push_back({begin(first), end(last) - begin(first), std::move(replacement), kind});
    }

    void pair_brackets() {
        std::vector<size_t> open;
        for (size_t i = 0; i < tokens_.size(); ++i) {
            enclosing_.push_back(open.empty() ? none : open.back());
            if (is_one_of(text(i), "( [ {")) open.push_back(i);
            if (is_one_of(text(i), ") ] }") && !open.empty()) {
                partner_[partner_[i] = open.back()] = i;
                open.pop_back();
            }
            if (!python_ && text(i) == "<" && is_word(i - 1) && !is_bracket_[i]) mark_template(i);
        }
    }

    /// "<" opens a template's arguments if only types and numbers lead to its ">".
    void mark_template(size_t first) {
        int depth = 0;
        for (size_t i = first; i < std::min(tokens_.size(), first + 40); ++i) {
            if (tokens_[i].kind == Token::Kind::symbol && !is_one_of(text(i), "< > >> , :: * & ? . [ ]"))
                return;
            depth += text(i) == "<" ? 1 : text(i) == ">" ? -1 : text(i) == ">>" ? -2 : 0;
            if (depth > 0) continue;
            for (size_t j = first; j <= i; ++j) is_bracket_[j] = tokens_[j].kind == Token::Kind::symbol;
            return;
        }
    }

    void mark_inert_lines() {
        for (size_t first = 0, last = 1; first < tokens_.size(); first = last++) {
            while (!starts_line(last) && text(last - 1) != ";") ++last;
            bool inert = text(first) == "return" && text(first + 1) == "0" && text(first + 3) == "}" &&
                         first + 4 == tokens_.size();
            for (size_t i = first; i < last; ++i) inert = inert || is_one_of(text(i), inert_words);
            for (size_t i = first; i < last; ++i) is_inert_[i] = inert;
        }
    }

    void swap_token(size_t i) {
        for (const Swap& swap : swaps) {
            if (text(i) != swap.from) continue;
            if (tokens_[i].kind == Token::Kind::symbol &&
                (!ends_operand(i - 1) || is_one_of(text(i - 1), "auto operator")))
                continue;
            if (is_one_of(swap.from, "min max any all") && text(i + 1) != "(") continue;
            add(i, i, std::string(swap.to), swap.kind);
        }
    }

    void narrow(size_t i) {
        if (python_ || text(i) != "long" || text(i - 1) == "long" || text(i + 1) == "double") return;
        size_t last = text(i + 1) == "long" ? i + 1 : i;
        if (text(last + 1) == "int") ++last;
        add(i, last, "int", "narrower integer");
    }

    /// As in "int n = 0; cin >> n;", where the number is never used.
    bool is_overwritten_by_input(size_t i) const {
        if (python_ || text(i - 1) != "=" || !is_word(i - 2)) return false;
        for (size_t use = i + 1; use < std::min(tokens_.size(), i + 100); ++use) {
            if (text(use) != text(i - 2)) continue;
            const size_t start = text(use - 1) == "." ? use - 2 : use;
            return (text(start - 1) == ">>" && is_one_of(text(use + 1), ">> ;")) ||
                   (text(start - 1) == "&" && text(start - 2) == ",");
        }
        return false;
    }

    void change_number(size_t i) {
        const std::string_view digits = text(i).substr(0, text(i).find_first_of("lLuU"));
        const auto value = parse_integer(replace_all(replace_all(digits, "'", ""), "_", ""));
        if (!value || (digits.size() > 1 && digits[0] == '0') || (*value == 0 && is_overwritten_by_input(i)))
            return;
        const std::string suffix(text(i).substr(digits.size()));
        const auto offer = [&](int64_t other, std::string_view kind) {
            add(i, i, std::to_string(other) + suffix, kind);
        };
        if (contains(lowercase(suffix), "l")) add(i, i, std::string(digits), "narrower integer");
        // A large constant is a capacity or an infinity, with room to spare: the plausible slip is a lost
        // digit.
        if (*value > 64) return offer(*value / 10, "constant");
        if (*value > 0) offer(*value - 1, "off by one");
        const bool is_capacity = !python_ && ((text(i - 1) == "[" && is_one_of(text(i - 3), type_words)) ||
                                              (text(i + 1) == ">" && is_bracket_[i + 1]));
        if (!is_capacity) offer(*value + 1, "off by one");
    }

    /// The last token of the operand that starts at `i`, going right (+1) or left (-1).
    size_t operand_edge(size_t i, int step) const {
        const auto next = [&](size_t from) { return step > 0 ? from + 1 : from - 1; };
        size_t edge = none;
        for (; i < tokens_.size() &&
               !is_one_of(text(i), "&& || and or , ; ? : = return if elif else while for { }");
             i = next(i)) {
            if (is_one_of(text(i), step > 0 ? ") ]" : "( [")) break;
            if (python_ && edge != none && enclosing_[edge] == none && starts_line(std::max(i, edge))) break;
            edge = i = partner_[i] == none ? i : partner_[i];
        }
        return edge;
    }

    void drop_condition(size_t i) {
        const bool is_and = is_one_of(text(i), "&& and");
        const std::string truth = python_ ? "True" : "1 == 1";
        if ((is_and || is_one_of(text(i), "|| or")) && ends_operand(i - 1) && text(i - 1) != "auto") {
            if (const size_t last = operand_edge(i + 1, 1); last != none)
                add(i, last, "", "dropped condition");
            // A later operand of a chain goes with the operator before it.
            if (const size_t first = operand_edge(i - 1, -1); first != none && text(first - 1) != text(i))
                add(first, i, "", "dropped condition");
        }
        if (!is_one_of(text(i), "if elif")) return;
        size_t last = python_ ? operand_edge(i + 1, 1) : text(i + 1) == "(" ? partner_[i + 1] : none;
        while (python_ && last != none && is_one_of(text(last + 1), "and or"))
            last = operand_edge(last + 2, 1);
        if (last != none && last > i)
            add(i + 1, last, python_ ? truth : "(" + truth + ")", "dropped condition");
    }

    bool starts_statement(size_t i) const {
        const size_t block = enclosing_[i];
        if (python_) return block == none && starts_line(i);
        if (block == none || text(block) != "{") return false;
        return is_one_of(text(i - 1), "; { } else") || (text(i - 1) == ")" && partner_[i - 1] != none &&
                                                        is_one_of(text(partner_[i - 1] - 1), "if for while"));
    }

    void drop_statement(size_t first) {
        if (is_one_of(text(first), keywords) && text(first) != "std" && text(first) != "self") return;
        if (!is_word(first) && !is_one_of(text(first), "++ --")) return;
        size_t last = first;
        for (; last < tokens_.size(); ++last) {
            if (!python_ &&
                (is_one_of(text(last), "{ }") || (is_word(last + 1) && (is_word(last) || is_bracket_[last]))))
                return;
            if (python_ && text(last) == ":") return;
            if (partner_[last] != none && partner_[last] > last) last = partner_[last];
            if (python_ ? starts_line(last + 1) : text(last) == ";") break;
        }
        // Without its first assignment, a Python name is simply undefined.
        const bool defines = python_ && is_one_of(text(first + 1), "= ,") && !known_.contains(text(first));
        if (last < tokens_.size() && !defines) add(first, last, python_ ? "pass" : ";", "dropped statement");
    }

    /// Two names that are introduced side by side, as in "int n, m", are the ones that people mix up.
    void swap_variable(size_t i) {
        const std::string_view name = text(i);
        const bool is_declared = !python_ && is_one_of(text(i - 1), type_words);
        if (known_.insert(name).second || is_declared) {
            for (size_t gap = 2; gap <= 6 && gap <= i; ++gap) {
                const bool is_twin =
                    gap == 2 ? text(i - 1) == "," : is_declared && text(i - gap - 1) == text(i - 1);
                if (!is_twin || !is_variable(i - gap) || text(i - gap) == name ||
                    (text(i + 1) == "[") != (text(i - gap + 1) == "["))
                    continue;
                const size_t scope = scope_end(i);
                twins_[name] = {text(i - gap), scope};
                twins_.try_emplace(text(i - gap), name, scope);
                break;
            }
            return;
        }
        const auto twin = twins_.find(name);
        if (twin != twins_.end() && text(i - 1) != "." && text(i + 1) != "=")
            add(i, i, std::string(twin->second.first), "other variable");
    }

    /// Parameters live through the block that follows them.
    size_t scope_end(size_t i) const {
        if (python_ || enclosing_[i] == none || partner_[enclosing_[i]] == none) return none;
        const size_t close = partner_[enclosing_[i]];
        return text(close) == ")" && text(close + 1) == "{" ? partner_[close + 1] : close;
    }

    void leave_scopes(size_t i) {
        if (is_one_of(text(i), "} )"))
            std::erase_if(twins_, [&](const auto& twin) { return twin.second.second <= i; });
    }

    std::string_view source_;
    bool python_;
    std::vector<Token> tokens_;
    std::vector<size_t> partner_;
    std::vector<size_t> enclosing_;
    std::vector<bool> is_bracket_;  ///< Punctuation of a template's arguments.
    std::vector<bool> is_inert_;
    std::set<std::string_view> known_;
    std::map<std::string_view, std::pair<std::string_view, size_t>> twins_;  ///< With where the scope ends.
    std::set<std::tuple<size_t, size_t, std::string>> seen_;
    std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax) {
    return syntax == Syntax::other ? std::vector<Mutation>() : Mutator(source, syntax).find();
}

}  // namespace judge
