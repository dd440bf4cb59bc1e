// The colours and columns that all terminal reports share.
#pragma once

#include <string>
#include <string_view>

#include "model/verdict.hpp"

namespace judge {

/// Colours text, or leaves it as it is. It escapes nothing.
class Style {
public:
    explicit Style(bool colored) : colored_(colored) {}
    std::string bold(std::string_view text) const { return paint("1", text); }
    std::string dim(std::string_view text) const { return paint("2", text); }
    std::string good(std::string_view text) const { return paint("32", text); }
    std::string bad(std::string_view text) const { return paint("31", text); }
    std::string warning(std::string_view text) const { return paint("33", text); }
    /// Padded to `verdict_width`.
    std::string verdict(Verdict verdict) const;

private:
    std::string paint(std::string_view code, std::string_view text) const;
    bool colored_;
};

inline constexpr size_t verdict_width = 4;
/// The column at which labelled text starts.
inline constexpr size_t labelled_margin = 14;

/// Pads to `width` terminal columns.
std::string padded(const std::string& text, size_t width);

/// The label, indented and padded up to `labelled_margin`.
std::string label_column(std::string_view label, const Style& style);

/// "    label     text", escaped and shortened, with further lines aligned below. Nothing if the text is
/// empty.
std::string labelled(std::string_view label, std::string_view text, const Style& style);

}  // namespace judge
