// Hands text to yaml-cpp, and stops it before its look-ahead takes too much memory.
//
// Until yaml-cpp knows whether something is a key, it keeps every token and reports no value. That lasts to
// the end of the line, or of a bracket that opens there: in a file written as JSON, to the end of the file.
// Its tokens cannot be counted from outside, but each needs punctuation, and that can.
#pragma once

#include <streambuf>
#include <string>

namespace judge {

class YamlFeed final : public std::streambuf {
public:
    static constexpr size_t most_marks = 1'000'000;

    /// Thrown through the parser, past `most_marks` marks of punctuation with no value reported.
    struct TooWide {
        int line;
    };

    /// `text` must outlive this object, and is not changed.
    explicit YamlFeed(std::string& text) : text_(text) {}

    /// To be called for each value that the parser reports.
    void note_value();

private:
    int_type underflow() override;
    void count_marks(size_t end);

    std::string& text_;
    size_t served_ = 0;
    size_t bracket_horizon_ =
        0;  ///< Until more than this is served, the parser may not be past the last bracket.
    bool may_be_in_brackets_ = false;
    size_t marks_ = 0;
    int line_ = 1;
};

}  // namespace judge
