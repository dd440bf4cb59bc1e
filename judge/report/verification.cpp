#include "report/verification.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/json.hpp"

namespace judge {
namespace {

std::string_view name_of(Check::Status status) {
    return check_status_names[static_cast<size_t>(status)];
}

std::string mark(const VerificationRun& run, Check::Status status, const Style& style) {
    return run.fails(status)                  ? style.bad("FAIL")
           : status == Check::Status::warning ? style.warning("warn")
           : status == Check::Status::skipped ? style.dim("skip")
                                              : style.good("ok  ");
}

std::string command_text(std::string_view text, bool is_property) {
    std::string escaped = replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A");
    return is_property ? replace_all(replace_all(escaped, ":", "%3A"), ",", "%2C") : escaped;
}

std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable_line(abbreviate(text, 300)))
        escaped += contains("\\`*_[]<>|&~$@#!:", {&c, 1}) ? fmt::format("&#{};", static_cast<int>(c))
                                                          : std::string(1, c);
    return escaped;
}

}  // namespace

std::string format_verification(const VerificationRun& run, const Verification& problem, const Style& style,
                                bool every_check) {
    std::string text =
        fmt::format("{} {} {}\n", mark(run, problem.worst(), style), style.bold(printable_line(problem.path)),
                    style.dim("(" + count_of(problem.count(Check::Status::passed), "check") + " passed)"));
    for (const Check& check : problem.checks) {
        if (check.status == Check::Status::passed && !every_check) continue;
        const std::string detail =
            check.status >= Check::Status::warning ? to_string(check.detail) : check.detail.message;
        text += fmt::format("  {} {}: {}\n", mark(run, check.status, style), printable_line(check.name),
                            replace_all(printable(detail), "\n", "\n       "));
    }
    return text;
}

std::string summarize(const VerificationRun& run) {
    size_t failed = 0;
    size_t warnings = 0;
    size_t skipped = 0;
    for (const Verification& problem : run.problems) {
        failed += run.fails(problem.worst()) ? 1U : 0U;
        warnings += problem.count(Check::Status::warning);
        skipped += problem.count(Check::Status::skipped);
    }
    return fmt::format("{}: {} passed, {} failed{}{}", count_of(run.problems.size(), "problem"),
                       run.problems.size() - failed, failed,
                       warnings > 0 ? "; " + count_of(warnings, "warning") : "",
                       skipped > 0 ? "; " + count_of(skipped, "check") + " skipped" : "");
}

std::vector<JunitSuite> to_junit(const VerificationRun& run) {
    using Outcome = JunitCase::Status;
    std::vector<JunitSuite> suites;
    for (const Verification& problem : run.problems) {
        JunitSuite& suite = suites.emplace_back(JunitSuite{problem.path});
        std::map<std::string, int> seen;  // GitLab keeps only one test of a name.
        for (const Check& check : problem.checks) {
            const int number = ++seen[check.name];
            suite.cases.push_back({number == 1 ? check.name : fmt::format("{} ({})", check.name, number),
                                   check.status == Check::Status::error     ? Outcome::error
                                   : run.fails(check.status)                ? Outcome::failed
                                   : check.status == Check::Status::skipped ? Outcome::skipped
                                                                            : Outcome::passed,
                                   {},
                                   check.detail.message,
                                   to_string(check.detail)});
        }
    }
    return suites;
}

std::string verification_json(const VerificationRun& run) {
    Json json{{"schema", report_schema},
              {"sandbox", run.sandbox},
              {"strict", run.strict},
              {"problems", Json::array()}};
    for (const Verification& problem : run.problems) {
        Json checks = Json::array();
        for (const Check& check : problem.checks) {
            checks.push_back({{"name", check.name},
                              {"status", name_of(check.status)},
                              {"message", check.detail.message},
                              {"hint", check.detail.hint},
                              {"file", check.detail.file},
                              {"line", check.detail.line}});
        }
        json["problems"].push_back(
            {{"path", problem.path}, {"passed", !run.fails(problem.worst())}, {"checks", std::move(checks)}});
    }
    return dump(json) + "\n";
}

VerificationRun parse_verification_json(std::string_view text) {
    const Json json = Json::parse(text);
    VerificationRun run{json.at("sandbox"), json.at("strict")};
    for (const Json& stored : json.at("problems")) {
        Verification& problem = run.problems.emplace_back(Verification{stored.at("path")});
        for (const Json& check : stored.at("checks")) {
            const auto* status = std::find(check_status_names.begin(), check_status_names.end() - 1,
                                           check.at("status").get<std::string>());
            problem.checks.push_back(
                {check.at("name"),
                 static_cast<Check::Status>(status - check_status_names.begin()),
                 {check.at("file"), check.at("line"), check.at("message"), check.at("hint")}});
        }
    }
    return run;
}

std::string github_annotations(const VerificationRun& run, const fs::path& workspace) {
    std::string text;
    for (const Verification& problem : run.problems) {
        for (const auto& [name, status, detail] : problem.checks) {
            if (status < Check::Status::warning) continue;
            const fs::path file = fs::proximate(detail.file.empty() ? problem.path : detail.file, workspace);
            text += fmt::format(
                "::{} file={},line={},title={}::{}\n", run.fails(status) ? "error" : "warning",
                command_text(file.string(), true), std::max(1, detail.line), command_text(name, true),
                command_text(detail.message + (detail.hint.empty() ? "" : "\nhint: " + detail.hint), false));
        }
    }
    return text;
}

std::string github_summary(const VerificationRun& run) {
    std::string text = fmt::format(
        "### judge verify\n\n{}\n\n| Problem | Result | Findings |\n|---|---|---|\n", summarize(run));
    for (const Verification& problem : run.problems) {
        std::vector<std::string> findings;
        for (const Check& check : problem.checks) {
            if (check.status != Check::Status::passed && findings.size() < 20)
                findings.push_back(markdown_text(check.name + ": " + check.detail.message));
        }
        text += fmt::format("| {} | {} | {} |\n", markdown_text(problem.path),
                            run.fails(problem.worst()) ? "**failed**" : "passed", join(findings, "<br>"));
    }
    return text + "\n";
}

}  // namespace judge
