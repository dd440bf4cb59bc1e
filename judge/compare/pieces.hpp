// Splits text as a person reads it, into numbers, words and marks, with or without spaces between them:
// "x=7cm." is five pieces. Any bytes will do; those that are not UTF-8 count as letters.
#pragma once

#include <string_view>
#include <vector>

namespace judge {

struct Piece {
    enum class Kind { number, word, mark };
    Kind kind;
    std::string_view text;     ///< A view into the text that was split. A Chinese character is a word.
    bool is_attached = false;  ///< No white space parts it from the piece before.
    bool starts_line = false;
};

std::vector<Piece> split_into_pieces(std::string_view text);

}  // namespace judge
