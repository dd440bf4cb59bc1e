// Options and output that several commands share.
#pragma once

#include "cli/command.hpp"
#include "engine/session.hpp"
#include "report/terminal.hpp"

namespace judge::cli {

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

Option problem_argument();
Options session_options();
Options limit_options();
Options comparison_options();
/// Any of "--json", "--junit" and "--html".
Options report_options(const std::vector<std::string>& kinds);

Session::Options read_session_options(const Arguments& arguments);
void apply_comparison_options(const Arguments& arguments, Comparison& comparison);
/// Applies limit_options() and comparison_options(), where the command has them.
void apply_overrides(const Arguments& arguments, Problem& problem);
/// PROBLEM, with overrides.
Problem load_problem_argument(const Arguments& arguments, Session& session);

/// A file, a pipe, or "-" for standard input. Throws UserError if there is none.
Blob read_file_argument(const std::string& path);

/// Where text for people goes: standard output, unless a report does.
class Console {
public:
    explicit Console(const Arguments& arguments);
    const Style& style() const { return style_; }
    void print(std::string_view text) const;

private:
    int descriptor_;
    Style style_;
};

/// Writes the report if the option asks for it.
void write_report(const Arguments& arguments, const std::string& option,
                  const std::function<std::string()>& render);
/// --json, --junit and --html.
void write_reports(const Arguments& arguments, Tier tier, const std::vector<SubmissionResult>& results);

int exit_status_of(const std::vector<SubmissionResult>& results);

}  // namespace judge::cli
