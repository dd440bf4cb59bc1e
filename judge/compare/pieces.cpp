#include "compare/pieces.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

bool has_digit_at(std::string_view text, size_t at) {
    return at < text.size() && is_digit(text[at]);
}

bool has_one_of_at(std::string_view text, size_t at, std::string_view characters) {
    return at < text.size() && contains(characters, text.substr(at, 1));
}

std::string_view leading_character(std::string_view text) {
    if (is_ascii(text[0])) return text.substr(0, 1);
    return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues_character)};
}

/// UTF-8 sorts as its code points do.
bool is_between(std::string_view character, std::string_view first, std::string_view last) {
    return character >= first && character <= last;
}

bool is_mark(std::string_view character) {
    if (is_ascii(character[0])) return !is_letter(character[0]) && !is_digit(character[0]);
    const bool is_latin_sign = is_between(character, "\u00A0", "\u00BF");
    const bool is_symbol_or_chinese_stop = is_between(character, "\u2000", "\u303F");
    const bool is_full_width_form = is_between(character, "\uFF00", "\uFF65");
    return is_latin_sign || is_symbol_or_chinese_stop || is_full_width_form;
}

/// Chinese and Japanese put no spaces between words.
bool is_word_by_itself(std::string_view character) {
    return is_between(character, "\u3040", "\u9FFF");
}

size_t word_length(std::string_view text) {
    size_t length = 0;
    while (length < text.size()) {
        const std::string_view character = leading_character(text.substr(length));
        if (is_word_by_itself(character)) return length == 0 ? character.size() : length;
        if (is_digit(character[0]) || is_mark(character)) break;
        length += character.size();
    }
    return length;
}

/// The length of the power in "cm2" or "m^3", given the word and what follows it; else 0.
size_t power_length(std::string_view unit, std::string_view rest) {
    if (!is_one_of(unit, "mm cm dm m km in ft")) return 0;
    const size_t at = rest.starts_with('^') ? 1 : 0;
    const bool is_power = has_one_of_at(rest, at, "23") && !has_digit_at(rest, at + 1);
    return is_power ? at + 1 : 0;
}

/// Takes all of "-7", "7.5", "7,000", "7/2" and "7e+05", none of which is the number 7.
size_t numeral_length(std::string_view text, bool follows_word) {
    size_t length = text.starts_with('-') ? 1 : 0;
    if (!follows_word && has_one_of_at(text, length, ".")) ++length;
    if (!has_digit_at(text, length)) return 0;
    for (;;) {
        while (has_digit_at(text, length)) ++length;
        const bool has_signed_exponent =
            has_one_of_at(text, length, "eE") && has_one_of_at(text, length + 1, "+-");
        const size_t next_digit = length + (has_signed_exponent ? 2 : 1);
        if (!has_one_of_at(text, length, ".,/-eE") || !has_digit_at(text, next_digit)) return length;
        length = next_digit;
    }
}

/// Requires text that starts with something other than white space.
Piece leading_piece(std::string_view text, bool follows_word) {
    using enum Piece::Kind;
    constexpr std::string_view ellipsis = "...";
    if (text.starts_with(ellipsis)) return {mark, text.substr(0, ellipsis.size())};
    if (const size_t length = numeral_length(text, follows_word); length > 0) {
        const std::string_view suffix = text.substr(length, word_length(text.substr(length)));
        const bool is_ordinal = is_one_of(suffix, "st nd rd th");
        if (is_ordinal) return {word, text.substr(0, length + suffix.size())};
        return {number, text.substr(0, length)};
    }
    if (const size_t length = word_length(text); length > 0) {
        const size_t power = power_length(text.substr(0, length), text.substr(length));
        return {word, text.substr(0, length + power)};
    }
    return {mark, leading_character(text)};
}

}  // namespace

std::vector<Piece> split_into_pieces(std::string_view text) {
    std::vector<Piece> pieces;
    for (;;) {
        const std::string_view gap(text.begin(), std::ranges::find_if_not(text, is_space));
        text.remove_prefix(gap.size());
        if (text.empty()) return pieces;
        const bool is_attached = gap.empty() && !pieces.empty();
        Piece piece = leading_piece(text, is_attached && pieces.back().kind == Piece::Kind::word);
        piece.is_attached = is_attached;
        piece.starts_line = pieces.empty() || contains(gap, "\n");
        pieces.push_back(piece);
        text.remove_prefix(piece.text.size());
    }
}

}  // namespace judge
