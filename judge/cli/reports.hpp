// The options that ask for reports, and the writing of those.
#pragma once

#include "cli/command.hpp"
#include "model/result.hpp"

namespace judge::cli {

Option json_option();
Option junit_option();
/// Those two, and --html.
Options report_options();

/// Writes the report if the option asks for it. "-" is standard output.
void write_report(const Arguments& arguments, const std::string& option,
                  const std::function<std::string()>& render);

/// All three reports of `run` or `stress`. `sources` matches `results`.
void write_run_reports(const Arguments& arguments, const std::string& sandbox,
                       const std::vector<SubmissionResult>& results,
                       const std::vector<std::vector<NamedBlob>>& sources);

/// That of the worst.
int exit_status_of(const std::vector<SubmissionResult>& results);

}  // namespace judge::cli
