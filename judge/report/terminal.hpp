// Results as text for people. Everything that a program or a file supplied is escaped.
#pragma once

#include "model/result.hpp"

namespace judge {

class Style {
public:
    explicit Style(bool colored) : colored_(colored) {}
    std::string bold(std::string_view text) const { return paint("1", text); }
    std::string dim(std::string_view text) const { return paint("2", text); }
    std::string good(std::string_view text) const { return paint("32", text); }
    std::string bad(std::string_view text) const { return paint("31", text); }
    std::string warning(std::string_view text) const { return paint("33", text); }
    /// Padded to four columns.
    std::string verdict(Verdict verdict) const;

private:
    std::string paint(std::string_view code, std::string_view text) const;
    bool colored_;
};

/// Pads to `width` terminal columns.
std::string padded(const std::string& text, size_t width);

/// "    label     text", with further lines aligned below. Nothing if the text is empty.
std::string labelled(std::string_view label, std::string_view text, const Style& style);

std::string format_evidence(const Evidence& evidence, const Style& style);
std::string format_counterexample(const Counterexample& example, const Style& style);
/// Groups, then the first failures in full. `every_case` adds a line a case.
std::string format_result(const SubmissionResult& result, const Style& style, bool every_case);

}  // namespace judge
