// The output is cut into clauses, and a piece's place in its clause gives it a role:
//
//   Enter 2 numbers:   The sum of 3 and 4 is   7        .
//   prompt             unsure                  result   unsure
//
// The answer is there if it is all the results, in order, with any of the unsure pieces and no prompt.
#include "compare/prompts.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/text.hpp"
#include "compare/numbers.hpp"
#include "compare/pieces.hpp"

namespace judge {
namespace {

constexpr std::string_view label_marks = ": = > ? ： ＝ ？";
constexpr std::string_view sentence_marks = ". ... ; ! 。 ； ！";
constexpr std::string_view asking_words = "enter input type please give provide choose press 请 請 输 輸";
constexpr std::string_view negations = "not no non isn never 不 非 没 无";
/// These are results even where the answer does not hold them.
constexpr std::string_view failed_numbers = "nan inf infinity none null undefined";
constexpr std::string_view truth_words = "yes no true false";

enum class Role { prompt, unsure, result };

struct OutputPiece : Piece {
    bool is_value = false;  ///< It is of the sort that the answer is made of.
    Role role = Role::unsure;
};

using Clause = std::span<OutputPiece>;

bool is_word_piece(const Piece& piece) {
    return piece.kind == Piece::Kind::word;
}

bool is_number_piece(const Piece& piece) {
    return piece.kind == Piece::Kind::number;
}

bool is_mark_piece(const Piece& piece) {
    return piece.kind == Piece::Kind::mark;
}

bool is_label_mark(const Piece& piece) {
    return is_mark_piece(piece) && is_one_of(piece.text, label_marks);
}

bool is_closing_mark(const Piece& piece) {
    return is_label_mark(piece) || (is_mark_piece(piece) && is_one_of(piece.text, sentence_marks));
}

/// A word that is no part of any answer.
bool is_prose(const OutputPiece& piece) {
    return is_word_piece(piece) && !piece.is_value;
}

bool is_prose_among(const OutputPiece& piece, std::string_view words) {
    return is_prose(piece) && is_one_of(lowercase(piece.text), words);
}

struct Answer {
    Answer(std::string_view text, const Comparison& how)
        : comparison(how),
          pieces(split_into_pieces(text)),
          has_numbers(std::ranges::any_of(pieces, is_number_piece)),
          has_labels(std::ranges::any_of(pieces, is_label_mark)) {
        for (const Piece& piece : pieces) {
            if (!is_number_piece(piece)) vocabulary.insert(spelling(piece));
        }
    }

    std::string spelling(const Piece& piece) const {
        return comparison.ignore_case ? lowercase(piece.text) : std::string(piece.text);
    }

    bool could_hold(const Piece& piece) const {
        if (is_number_piece(piece)) return has_numbers;
        if (is_closing_mark(piece)) return false;
        if (vocabulary.contains(spelling(piece))) return true;
        return is_one_of(lowercase(piece.text), has_numbers ? failed_numbers : truth_words);
    }

    bool has_at(size_t position, const Piece& found) const {
        if (position == pieces.size()) return false;
        const Piece& wanted = pieces[position];
        if (wanted.is_attached && !found.is_attached) return false;
        if (wanted.text == found.text) return true;
        if (comparison.ignore_case && spelling(wanted) == spelling(found)) return true;
        return comparison.has_tolerance() && within_tolerance(wanted.text, found.text, comparison);
    }

    const Comparison& comparison;
    std::vector<Piece> pieces;
    bool has_numbers;
    bool has_labels;
    std::set<std::string> vocabulary;
};

bool starts_clause(const OutputPiece& piece, Clause before) {
    if (piece.starts_line || is_prose_among(piece, asking_words)) return true;
    const bool is_factorial =
        before.size() > 1 && before.back().text == "!" && is_number_piece(before.last(2)[0]);
    return is_closing_mark(before.back()) && !is_factorial;
}

/// Requires some pieces.
Clause first_clause(Clause pieces) {
    size_t length = 1;
    while (length < pieces.size() && !starts_clause(pieces[length], pieces.first(length))) ++length;
    return pieces.first(length);
}

Clause before_prose(Clause clause) {
    return {clause.begin(), std::ranges::find_if(clause, is_prose)};
}

Clause after_prose(Clause clause) {
    return {std::find_if(clause.rbegin(), clause.rend(), is_prose).base(), clause.end()};
}

void set_roles(Clause clause, Role role) {
    for (OutputPiece& piece : clause) piece.role = role;
}

void take_values_as_results(Clause clause) {
    for (OutputPiece& piece : clause) piece.role = piece.is_value ? Role::result : Role::unsure;
}

/// "Case 2:" and "3 + 4 =" only lead up to a result. But in "x = 7, y =", the second label opens with one.
void read_label(Clause clause, bool follows_label, const Answer& answer) {
    if (!answer.has_labels) set_roles(clause, Role::prompt);
    const Clause opening = before_prose(clause);
    if (opening.size() == clause.size()) return;
    set_roles(opening, Role::unsure);
    if (follows_label) take_values_as_results(opening);
}

/// A request with no colon runs into the result, as in "Enter 2 numbers 7". But a single value at its end may
/// be its own, as in "Enter number 1".
void read_request(Clause clause) {
    set_roles(clause, Role::prompt);
    const Clause ending = after_prose(clause);
    set_roles(ending, Role::unsure);
    if (std::ranges::count_if(ending, &OutputPiece::is_value) > 1) take_values_as_results(ending);
}

/// A sentence gives its result last: "The sum of 3 and 4 is 7 cm".
void read_statement(Clause clause, const Answer& answer) {
    const auto is_number_value = [](const OutputPiece& piece) {
        return piece.is_value && is_number_piece(piece);
    };
    const Clause to_last_number(clause.begin(),
                                std::find_if(clause.rbegin(), clause.rend(), is_number_value).base());
    take_values_as_results(after_prose(to_last_number));
    take_values_as_results(after_prose(clause));

    // Where the answer is words, a word on its own is one more.
    if (!answer.has_numbers && clause.size() == 1 && is_word_piece(clause[0])) clause[0].role = Role::result;

    // "not prime" is no way to say "prime".
    const auto is_negation = [](const OutputPiece& piece) { return is_prose_among(piece, negations); };
    for (OutputPiece& piece : Clause(std::ranges::find_if(clause, is_negation), clause.end())) {
        if (is_word_piece(piece)) piece.role = Role::prompt;
    }
}

std::vector<OutputPiece> read_output(std::string_view text, const Answer& answer) {
    std::vector<OutputPiece> pieces;
    for (const Piece& piece : split_into_pieces(text)) pieces.push_back({piece, answer.could_hold(piece)});

    bool follows_label = false;
    for (Clause rest = pieces; !rest.empty();) {
        const Clause clause = first_clause(rest);
        rest = rest.subspan(clause.size());
        const bool is_label = is_label_mark(clause.back());
        const bool is_request = is_prose_among(clause.front(), asking_words);
        if (is_request && is_label) {
            set_roles(clause, Role::prompt);
        } else if (is_request) {
            read_request(clause);
        } else if (is_label) {
            read_label(clause, follows_label, answer);
        } else {
            read_statement(clause, answer);
        }
        follows_label = is_label;
    }
    return pieces;
}

/// An unsure piece may or may not be part of the answer, so every reading is followed at once. A reading is
/// the number of the answer's pieces that it has found so far.
bool spells_out(const std::vector<OutputPiece>& output, const Answer& answer) {
    std::vector<size_t> readings{0};  // Rising, each once.
    std::vector<size_t> next;
    for (const OutputPiece& piece : output) {
        next.clear();
        for (const size_t found : readings) {
            const bool within_token = found < answer.pieces.size() && answer.pieces[found].is_attached;
            const bool can_skip = piece.role != Role::result && !within_token;
            const bool can_take = piece.role != Role::prompt && answer.has_at(found, piece);
            if (can_skip && (next.empty() || next.back() != found)) next.push_back(found);
            if (can_take) next.push_back(found + 1);
        }
        if (next.empty()) return false;
        readings.swap(next);
    }
    return readings.back() == answer.pieces.size();
}

/// More marks do not count where the answer has some too: that is a wrong drawing or formula.
bool has_other_text(const std::vector<OutputPiece>& output, const Answer& answer) {
    if (std::ranges::count_if(output, is_word_piece) > std::ranges::count_if(answer.pieces, is_word_piece))
        return true;
    return std::ranges::any_of(output, is_mark_piece) && std::ranges::none_of(answer.pieces, is_mark_piece);
}

}  // namespace

bool is_answer_among_other_text(std::string_view answer, std::string_view output,
                                const Comparison& comparison) {
    // Most wrong outputs are bare numbers, and are spared the reading.
    const auto is_bare = [](char c) { return is_digit(c) || is_space(c) || c == '-'; };
    if (std::ranges::all_of(output, is_bare)) return false;

    const Answer wanted(answer, comparison);
    if (wanted.pieces.empty()) return false;
    const std::vector<OutputPiece> found = read_output(output, wanted);
    return has_other_text(found, wanted) && spells_out(found, wanted);
}

}  // namespace judge
