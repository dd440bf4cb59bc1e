// The reports of `judge verify` that GitHub Actions reads. No text from a problem can start a workflow
// command, a link or a mention.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/verification.hpp"

namespace judge {
namespace {

std::string command_message(std::string_view text) {
    const std::string escaped = replace_all(printable(text), "%", "%25");
    return replace_all(escaped, "\n", "%0A");
}

std::string command_property(std::string_view text) {
    const std::string escaped = replace_all(command_message(text), ":", "%3A");
    return replace_all(escaped, ",", "%2C");
}

std::string annotation(std::string_view level, const fs::path& file, const Check& check) {
    std::string message = check.detail.message;
    if (!check.detail.hint.empty()) message += "\nhint: " + check.detail.hint;
    return fmt::format("::{} file={},line={},title={}::{}\n", level, command_property(file.string()),
                       std::max(1, check.detail.line), command_property(check.name),
                       command_message(message));
}

std::string markdown_text(std::string_view text) {
    constexpr size_t longest_text = 300;
    constexpr std::string_view special = "\\`*_[]<>|&~$@#!:";

    std::string escaped;
    for (const char c : printable_line(abbreviate(text, longest_text))) {
        if (special.find(c) == std::string_view::npos) {
            escaped += c;
        } else {
            escaped += fmt::format("&#{};", static_cast<int>(c));
        }
    }
    return escaped;
}

std::string findings_cell(const Verification& problem) {
    constexpr size_t most_findings = 20;

    std::vector<std::string> findings;
    for (const Check& check : problem.checks) {
        if (check.status == CheckStatus::passed) continue;
        findings.push_back(markdown_text(check.name + ": " + check.detail.message));
        if (findings.size() == most_findings) break;
    }
    return join(findings, "<br>");
}

}  // namespace

std::string github_annotations(const VerificationRun& run, const fs::path& workspace) {
    std::string text;
    for (const Verification& problem : run.problems) {
        for (const Check& check : problem.checks) {
            if (check.status < CheckStatus::warning) continue;
            const std::string& file = check.detail.file.empty() ? problem.path : check.detail.file;
            const char* level = run.fails(check.status) ? "error" : "warning";
            text += annotation(level, fs::proximate(file, workspace), check);
        }
    }
    return text;
}

std::string github_summary(const VerificationRun& run) {
    std::string text = "### judge verify\n\n" + summarize(run) + "\n\n";
    text += "| Problem | Result | Findings |\n|---|---|---|\n";
    for (const Verification& problem : run.problems) {
        const char* outcome = run.fails(problem.worst()) ? "**failed**" : "passed";
        text +=
            fmt::format("| {} | {} | {} |\n", markdown_text(problem.path), outcome, findings_cell(problem));
    }
    return text + "\n";
}

}  // namespace judge
