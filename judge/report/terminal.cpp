#include "report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t most_explained = 3;
constexpr size_t most_listed = 10;
constexpr size_t most_lines = 30;
constexpr std::string_view margin = "              ";

std::string shortened(std::string_view text) {
    auto lines = split(text.ends_with('\n') ? text.substr(0, text.size() - 1) : text, '\n');
    std::vector<std::string> kept;
    for (size_t i = 0; i < std::min(lines.size(), most_lines); ++i) kept.push_back(abbreviate(lines[i], 400));
    if (lines.size() > most_lines)
        kept.push_back(fmt::format("... and {} more", count_of(lines.size() - most_lines, "line")));
    return join(kept, "\n");
}

std::string with_caret(std::string_view label, std::string_view line, size_t caret, const Style& style) {
    const std::string before = printable_line(line.substr(0, caret));
    return fmt::format("    {}{}{}\n{}{}{}\n", style.dim(padded(std::string(label), 10)), before,
                       printable_line(line.substr(std::min(caret, line.size()))), margin,
                       std::string(display_width(before), ' '), style.bad("^"));
}

std::string case_line(const CaseResult& result, const Style& style, size_t width) {
    const std::string usage =
        result.verdict == Verdict::SKIP
            ? ""
            : fmt::format("{:>9} {:>10}", to_string(result.cpu), to_string(result.memory));
    return fmt::format("  {} {} {}", style.verdict(result.verdict),
                       padded(printable_line(result.name), width), style.dim(usage));
}

std::string group_lines(const SubmissionResult& result, const Style& style) {
    size_t width = 0;
    for (const GroupResult& group : result.groups) width = std::max(width, display_width(group.name));
    std::vector<std::pair<size_t, size_t>> passed(result.groups.size());
    for (const CaseResult& one : result.cases) {
        passed[one.group].first += one.verdict == Verdict::AC ? 1 : 0;
        ++passed[one.group].second;
    }
    std::string text;
    for (size_t i = 0; i < result.groups.size(); ++i) {
        const GroupResult& group = result.groups[i];
        if (group.name.empty()) continue;
        text += fmt::format("  {} {} {:>9}  {}\n", style.verdict(group.verdict),
                            padded(printable_line(group.name), width),
                            to_string(group.score) + "/" + to_string(group.points),
                            style.dim(fmt::format("{} of {} passed", passed[i].first, passed[i].second)));
    }
    return text;
}

std::string failure_lines(const SubmissionResult& result, const Style& style, bool every_case) {
    std::vector<const CaseResult*> shown;
    size_t width = 0;
    size_t unlisted = 0;
    for (const CaseResult& one : result.cases) {
        if (!every_case && (one.verdict == Verdict::AC || one.verdict == Verdict::SKIP)) continue;
        if (!every_case && shown.size() >= most_listed && &one != result.deciding_case()) {
            ++unlisted;
            continue;
        }
        shown.push_back(&one);
        width = std::max(width, display_width(one.name));
    }
    std::string text;
    std::vector<Verdict> explained;
    for (const CaseResult* one : shown) {
        const bool is_new_kind = one->verdict != Verdict::AC && one->verdict != Verdict::SKIP &&
                                 std::count(explained.begin(), explained.end(), one->verdict) == 0;
        if (!is_new_kind || (explained.size() >= most_explained && one->verdict != Verdict::JE)) {
            text += fmt::format("{}  {}\n", case_line(*one, style, width),
                                printable_line(abbreviate(first_line(one->message), 80)));
            continue;
        }
        explained.push_back(one->verdict);
        text += case_line(*one, style, width) + "\n" + labelled("why", one->message, style);
        if (one->evidence) text += format_evidence(*one->evidence, style);
        text += labelled("hint", one->hint, style);
    }
    if (unlisted > 0)
        text += style.dim(fmt::format("  ... and {} more (--verbose lists every case)", unlisted)) + "\n";
    return text;
}

}  // namespace

std::string Style::paint(std::string_view code, std::string_view text) const {
    return colored_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Style::verdict(Verdict verdict) const {
    const std::string name = padded(to_string(verdict), 4);
    return verdict == Verdict::AC     ? good(name)
           : verdict == Verdict::SKIP ? dim(name)
           : verdict == Verdict::JE   ? warning(name)
                                      : bad(name);
}

std::string padded(const std::string& text, size_t width) {
    return text + std::string(width - std::min(width, display_width(text)), ' ');
}

std::string labelled(std::string_view label, std::string_view text, const Style& style) {
    if (text.empty()) return "";
    return fmt::format("    {}{}\n", style.dim(padded(std::string(label), 10)),
                       replace_all(printable(shortened(text)), "\n", "\n" + std::string(margin)));
}

std::string format_evidence(const Evidence& evidence, const Style& style) {
    std::string text = labelled("input", evidence.input_is_whole ? evidence.input : "", style);
    if (evidence.caret) {
        text +=
            fmt::format("    {}{}\n", style.dim(padded("expected", 10)), printable_line(evidence.expected)) +
            with_caret("found", evidence.actual, evidence.caret->second, style);
    } else {
        text += labelled("expected", evidence.expected, style) + labelled("found", evidence.actual, style);
    }
    return text + labelled("dialogue", evidence.dialogue, style) + labelled("stderr", evidence.errors, style);
}

std::string format_counterexample(const Counterexample& example, const Style& style) {
    const bool printed_nothing = example.actual.empty() && example.dialogue.empty();
    return labelled("input", example.input, style) + labelled("expected", example.expected, style) +
           labelled("found", printed_nothing ? "(nothing)" : example.actual, style) +
           labelled("dialogue", example.dialogue, style) + labelled("why", example.message, style) +
           labelled("crash at", example.crash_site, style) + labelled("stderr", example.errors, style) +
           labelled("hint", example.hint, style);
}

std::string format_result(const SubmissionResult& result, const Style& style, bool every_case) {
    std::string text = fmt::format("{} {} on {}: {}", style.verdict(result.verdict),
                                   style.bold(printable_line(result.submission)),
                                   printable_line(result.problem), in_words(result.verdict));
    if (result.score)
        text += fmt::format(", score {}/{}", to_string(*result.score), to_string(result.max_score));
    if (result.cases.empty())
        return text + "\n    " + replace_all(printable(result.message), "\n", "\n    ") + "\n";

    Duration slowest{};
    Bytes largest;
    size_t passed = 0;
    for (const CaseResult& one : result.cases) {
        slowest = std::max(slowest, one.cpu);
        largest = std::max(largest, one.memory);
        passed += one.verdict == Verdict::AC ? 1 : 0;
    }
    text +=
        style.dim(fmt::format(" ({} of {}, at most {} and {})", passed, count_of(result.cases.size(), "case"),
                              to_string(slowest), to_string(largest))) +
        "\n";
    const std::string groups =
        result.verdict == Verdict::AC && result.score == result.max_score ? "" : group_lines(result, style);
    const std::string failures = failure_lines(result, style, every_case);
    return text + groups + (groups.empty() || failures.empty() ? "" : "\n") + failures;
}

}  // namespace judge
