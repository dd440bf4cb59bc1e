#include "base/yaml_feed.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace judge {
namespace {

/// More than yaml-cpp fetches at once, so it never lags two portions behind.
constexpr size_t feed_portion = 4096;

/// By byte: whether a token can start or end at it.
constexpr auto yaml_marks = [] {
    std::array<bool, 256> marks{};
    for (const char c : std::string_view(",:?[]{}&*!#\"'")) marks[static_cast<unsigned char>(c)] = true;
    return marks;
}();

}  // namespace

void YamlFeed::note_value() {
    marks_ = 0;
    may_be_in_brackets_ = served_ <= bracket_horizon_;
}

YamlFeed::int_type YamlFeed::underflow() {
    if (served_ == text_.size()) return traits_type::eof();
    const size_t end = std::min(text_.size(), served_ + feed_portion);
    count_marks(end);
    setg(text_.data(), text_.data() + served_, text_.data() + end);
    served_ = end;
    return traits_type::to_int_type(*gptr());
}

void YamlFeed::count_marks(size_t end) {
    for (size_t i = served_; i < end; ++i) {
        const char c = text_[i];
        if (c == '[' || c == '{') {
            may_be_in_brackets_ = true;
            bracket_horizon_ = end + feed_portion;
        } else if (c == '\n') {
            ++line_;
            // So a text of many lines, such as a maze drawn with '#', may be of any size.
            if (!may_be_in_brackets_) marks_ = 0;
        }
        const bool is_mark = yaml_marks[static_cast<unsigned char>(c)];
        if (is_mark && ++marks_ > most_marks) throw TooWide{line_};
    }
}

}  // namespace judge
