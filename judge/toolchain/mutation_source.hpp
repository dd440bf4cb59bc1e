// What the tokens of a source say about its shape: brackets, operands, statements and variables. These are
// guesses without a parser, good enough to choose where to mutate.
//
// Tokens are named by their index. An index past either end stands for an empty token, so a rule can look at
// i - 1 or i + 2 without checking.
#pragma once

#include "base/text.hpp"
#include "toolchain/lexer.hpp"

namespace judge {

class MutationSource {
public:
    /// No such token.
    static constexpr size_t none = std::string_view::npos;

    /// `source` must outlive this object.
    MutationSource(std::string_view source, Syntax syntax);

    size_t size() const { return tokens_.size(); }
    std::string_view text(size_t i) const { return i < size() ? tokens_[i].text : ""; }
    /// From one token through another, with what lies between. Requires that both exist.
    std::string_view text(size_t first, size_t last) const;
    /// In bytes. Requires that the token exists.
    size_t offset(size_t i) const;

    bool is_any(size_t i, std::string_view list) const { return is_one_of(text(i), list); }
    bool is_number(size_t i) const { return has_kind(i, Token::Kind::number); }
    bool is_symbol(size_t i) const { return has_kind(i, Token::Kind::symbol); }
    /// As the "<", "," and ">" of "map<int, int>".
    bool is_template_punctuation(size_t i) const { return i < size() && is_template_punctuation_[i]; }
    /// Whether it is in a statement on which no answer depends.
    bool is_inert(size_t i) const { return i < size() && is_inert_[i]; }

    bool ends_operand(size_t i) const;
    /// Whether it is a logical "and" or "or", and not the "&&" of a reference.
    bool joins_conditions(size_t i) const;
    /// The last token of a condition's operand that starts at `first`, and the reverse.
    size_t operand_end(size_t first) const;
    size_t operand_start(size_t last) const;
    /// The last token of the condition after an "if".
    size_t condition_end(size_t keyword) const;

    /// Requires that the token exists.
    bool starts_statement(size_t i) const;
    /// The last token of an assignment or a call; none for a declaration, a block or a jump.
    size_t plain_statement_end(size_t first) const;

    bool is_variable(size_t i) const;
    bool follows_type(size_t i) const;
    /// The variable introduced just before this one, as "n" is in "int n, m". People mix those up.
    size_t introduced_beside(size_t i) const;
    /// The bracket at which a variable that is declared here ends. Requires that the token exists.
    size_t scope_end(size_t i) const;

    /// Whether a number is the size of an array or a bitset, so that a larger one changes nothing.
    bool is_capacity(size_t i) const;
    /// As the 0 in "int n = 0; cin >> n;", which is never used.
    bool is_overwritten_by_input(size_t i) const;

private:
    bool has_kind(size_t i, Token::Kind kind) const { return i < size() && tokens_[i].kind == kind; }
    bool is_word(size_t i) const { return has_kind(i, Token::Kind::word); }
    size_t end_offset(size_t i) const { return offset(i) + text(i).size(); }
    /// The other end of a bracket; any other token is its own.
    size_t across(size_t i) const { return partner_[i] == none ? i : partner_[i]; }
    bool starts_line(size_t i) const;
    bool starts_python_statement(size_t i, size_t neighbour) const;

    void pair_brackets();
    void mark_templates();
    size_t template_end(size_t opening) const;
    void mark_inert_statements();

    std::string_view source_;
    bool python_;
    std::vector<Token> tokens_;
    std::vector<size_t> partner_;    ///< Of a bracket, the one that matches it.
    std::vector<size_t> enclosing_;  ///< The innermost open bracket.
    std::vector<bool> is_template_punctuation_;
    std::vector<bool> is_inert_;
};

}  // namespace judge
