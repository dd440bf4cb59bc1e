#include "cli/common.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "problem/load.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"

namespace judge::cli {
namespace {

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

/// Text for people is not worth failing over, as when a pager has quit.
void show(int descriptor, std::string_view text) {
    try {
        write_all(descriptor, text);
    } catch (const Fault&) {
        return;
    }
}

class ProgressBar {
public:
    void operator()(std::string_view stage, size_t done, size_t total) {
        constexpr size_t width = 30;
        if (total == 0 && std::exchange(visible_, false)) show(STDERR_FILENO, "\r\x1b[K");
        if (total == 0 || (done > 0 && elapsed_since(drawn_) < 80ms)) return;
        const size_t filled = width * done / total;
        show(STDERR_FILENO, fmt::format("\r{:<10} [{}{}] {}/{}\x1b[K", stage, std::string(filled, '#'),
                                        std::string(width - filled, '.'), done, total));
        drawn_ = Clock::now();
        visible_ = true;
    }

private:
    Clock::time_point drawn_;
    bool visible_ = false;
};

int console_descriptor(const Arguments& arguments) {
    const int reports = (arguments.text("--json") == "-" ? 1 : 0) +
                        (arguments.text("--junit") == "-" ? 1 : 0) +
                        (arguments.text("--html") == "-" ? 1 : 0);
    if (reports > 1)
        throw UserError("only one report can go to standard output", "give the others file names");
    for (const char* option : {"--json", "--junit", "--html"}) {
        if (arguments.has(option) && fs::is_directory(arguments.text(option)))
            throw UserError(fmt::format("{} names a folder", option), "give a file name, or -");
    }
    return reports > 0 ? STDERR_FILENO : STDOUT_FILENO;
}

}  // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Option problem_argument() {
    return {"PROBLEM", "", "A folder, a YAML file, another judge's package, or a bundled problem's name",
            Option::Count::required};
}

Options session_options() {
    return {{"-j,--jobs", "N", "How many programs run at once (default: the usable cores)"},
            {"--sandbox", "TIER", "auto (the default), namespaces, landlock or off"}};
}

Options limit_options() {
    return {{"--time-limit", "TIME", "Replaces the time limit, as in 2s"},
            {"--memory-limit", "SIZE", "Replaces the memory limit, as in 512MiB"}};
}

Options comparison_options() {
    return {{"--mode", "MODE", "Compare by tokens, lines, exact or bytes"},
            {"--tolerance", "X", "Accept numbers within this absolute or relative error"},
            {"--ignore-case", "", "Accept upper case for lower, and the reverse"}};
}

Options report_options(const std::vector<std::string>& kinds) {
    Options options;
    for (const auto& kind : kinds) {
        options.push_back(
            {kind, "FILE",
             fmt::format("Write {} report; - is standard output", kind == "--json"    ? "a JSON"
                                                                  : kind == "--junit" ? "a JUnit"
                                                                                      : "an HTML")});
    }
    return options;
}

Session::Options read_session_options(const Arguments& arguments) {
    Session::Options options{.jobs = static_cast<size_t>(
                                 arguments.integer("--jobs", 1, 1024, static_cast<int64_t>(usable_cores())))};
    if (const size_t tier =
            arguments.choice("--sandbox", {"auto", "namespaces", "landlock", "off"}).value_or(0);
        tier > 0)
        options.tier = static_cast<Tier>(tier - 1);
    if (is_terminal(STDERR_FILENO)) options.on_progress = ProgressBar();
    return options;
}

void apply_comparison_options(const Arguments& arguments, Comparison& comparison) {
    if (const auto mode = arguments.choice("--mode", {"tokens", "lines", "exact", "bytes"}))
        comparison.mode = static_cast<Comparison::Mode>(*mode);
    if (const auto tolerance = arguments.real("--tolerance"))
        comparison.absolute = comparison.relative = tolerance;
    if (arguments.has("--ignore-case")) comparison.ignore_case = true;
}

void apply_overrides(const Arguments& arguments, Problem& problem) {
    if (arguments.has("--time-limit")) problem.derived_time_limit.reset();
    edit_settings(problem, [&](CaseSettings& settings) {
        settings.limits.time = arguments.duration("--time-limit").value_or(settings.limits.time);
        settings.limits.memory = arguments.bytes("--memory-limit").value_or(settings.limits.memory);
        apply_comparison_options(arguments, settings.comparison);
    });
}

Problem load_problem_argument(const Arguments& arguments, Session& session) {
    Problem problem = load_problem(arguments.text("PROBLEM"), session.store().scratch());
    apply_overrides(arguments, problem);
    return problem;
}

Blob read_file_argument(const std::string& path) {
    if (fs::is_regular_file(path) && path != "-") return Blob::of_file(path);
    if (path != "-" && (!fs::exists(path) || fs::is_directory(path)))
        throw UserError("no such file: " + path, "name a file, or - for standard input");
    const Fd pipe = path == "-" ? Fd(::dup(STDIN_FILENO)) : open_for_reading(path);
    BlobWriter writer(fs::temp_directory_path());
    read_chunks(pipe.get(), [&](std::string_view chunk) { writer.append(chunk); });
    return writer.finish();
}

Console::Console(const Arguments& arguments)
    : descriptor_(console_descriptor(arguments)),
      style_(is_terminal(descriptor_) && environment("NO_COLOR").empty()) {}

void Console::print(std::string_view text) const {
    show(descriptor_, text);
}

void write_report(const Arguments& arguments, const std::string& option,
                  const std::function<std::string()>& render) {
    if (!arguments.has(option)) return;
    if (arguments.text(option) == "-") return write_all(STDOUT_FILENO, render());
    write_atomically(arguments.text(option), render());
}

void write_reports(const Arguments& arguments, Tier tier, const std::vector<SubmissionResult>& results) {
    write_report(arguments, "--json", [&] { return json_report(to_string(tier), results); });
    write_report(arguments, "--junit", [&] {
        std::vector<JunitSuite> suites;
        std::transform(results.begin(), results.end(), std::back_inserter(suites), to_junit);
        return junit_report(suites, to_string(tier));
    });
}

int exit_status_of(const std::vector<SubmissionResult>& results) {
    int status = exit_ok;
    for (const SubmissionResult& result : results)
        status = std::max<int>(status, result.verdict == Verdict::JE ? exit_fault
                                       : is_failure(result.verdict)  ? exit_failed
                                                                     : exit_ok);
    return status;
}

}  // namespace judge::cli
