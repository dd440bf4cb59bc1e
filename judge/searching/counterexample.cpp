#include "searching/counterexample.hpp"

#include <fmt/format.h>

#include "base/pattern.hpp"
#include "base/text.hpp"
#include "judging/file_streams.hpp"

namespace judge {
namespace {

constexpr size_t longest_complaint = 200;

/// What a sanitizer or a failed assertion says is wrong, without the addresses, which help nobody.
std::optional<std::string_view> complaint_in(std::string_view line) {
    static const Pattern complaint(
        "(?:runtime error|AddressSanitizer): (.*?)(?: on (?:unknown )?address.*)?$|(Assertion .*)");
    return complaint.find_in(line);
}

/// The number in "file:12", if the line has that.
std::string_view line_number_in(std::string_view line, const fs::path& file) {
    const std::string name = file.filename().string() + ":";
    const size_t start = line.find(name);
    if (start == std::string_view::npos) return {};
    const bool is_whole_name = start == 0 || line[start - 1] == '/' || line[start - 1] == ' ';
    if (!is_whole_name) return {};
    const std::string_view rest = line.substr(start + name.size());
    return rest.substr(0, rest.find_first_not_of("0123456789"));
}

}  // namespace

Counterexample counterexample_of(const FailedCase& failed, size_t longest_output) {
    const CaseResult& result = failed.result;
    return {.input = failed.test.input.text(),
            .expected = abbreviate(failed.test.answer.read(0, 2 * longest_output), longest_output),
            .actual = abbreviate(failed.output.read(0, 2 * longest_output), longest_output),
            .verdict = result.verdict,
            .cause = result.cause,
            .hint = result.hint,
            .errors = result.evidence->errors,
            .dialogue = result.evidence->dialogue};
}

std::string find_crash_site(const std::string& report, const std::vector<NamedBlob>& files) {
    std::optional<std::string_view> complaint;
    for (const std::string_view line : split(report, '\n')) {
        if (!complaint) complaint = complaint_in(line);
        if (!complaint) continue;
        for (const NamedBlob& file : files) {
            const std::string_view number = line_number_in(line, file.name);
            if (!number.empty())
                return fmt::format("{}:{}: {}", file.name, number, abbreviate(*complaint, longest_complaint));
        }
    }
    return "";
}

std::string locate_crash(Worker& worker, const Suite& suite, const Sources& sources,
                         const FailedCase& failed) {
    if (failed.result.verdict != Verdict::RE || sources.language->sanitize.empty()) return "";
    const CaseSettings& settings = *failed.test.settings;
    try {
        const Program program =
            worker.session().toolchain().describe("", sources, suite.problem.building, Flavor::sanitized);
        if (!worker.build(program).succeeded()) return "";

        const Limits roomy{.time = 5 * settings.limits.time,
                           .memory = settings.limits.memory + mebibytes(1024)};
        Execution execution = program.execution(roomy, settings.program_args);
        execution.files = settings.extra_files;
        const Outcome outcome = worker.run(with_input(execution, failed.test.input, suite.problem.streams));
        return find_crash_site(outcome.errors(), sources.files);
    } catch (const Fault&) {
        return "";  // The sanitizers' libraries are optional.
    }
}

}  // namespace judge
