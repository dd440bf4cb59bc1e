#include "cli/class_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "grading/outputs.hpp"
#include "report/junit.hpp"
#include "words/words.hpp"

namespace judge::cli {
namespace {

constexpr size_t most_listed = 40;

void print_list(const Console& console, const std::string& heading, const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    std::string text = console.style().bold(fmt::format("{} ({})", heading, lines.size())) + "\n";
    for (size_t i = 0; i < std::min(lines.size(), most_listed); ++i)
        text += "  " + printable_line(lines[i]) + "\n";
    console.print(text + (lines.size() > most_listed
                              ? fmt::format("  ... and {} more\n", lines.size() - most_listed)
                              : ""));
}

void print_table(const Console& console, const ClassResults& results) {
    const Style& style = console.style();
    size_t width = 0;
    for (const StudentRecord& student : results.students) width = std::max(width, display_width(student.key));
    const auto column_width = [&](size_t i) {
        return std::max<size_t>(11, display_width(results.problems[i].name)) + 2;
    };
    std::string heading = padded("", width + 2);
    for (size_t i = 0; i < results.problems.size(); ++i)
        heading += padded(printable_line(results.problems[i].name), column_width(i));
    console.print(style.bold(heading + "total of " + to_string(results.max_total())) + "\n");
    const auto shown = [](const std::optional<Exact>& score) { return score ? to_string(*score) : "?"; };
    for (const StudentRecord& student : results.students) {
        std::string line = padded(student.key, width + 2);
        for (size_t i = 0; i < results.problems.size(); ++i) {
            const Entry& entry = student.entries[i];
            line += (entry.result->verdict == Verdict::SKIP ? "-   " : style.verdict(entry.result->verdict)) +
                    padded(shown(entry.score()), column_width(i) - 4);
        }
        console.print(line + shown(results.total(student)) + "\n");
    }
}

std::vector<std::string> record_changes(const ClassResults& results, Ledger& ledger) {
    std::map<std::string, std::string> before = ledger.totals();
    const bool is_regrade = !before.empty();
    std::map<std::string, std::string> now;
    std::vector<std::string> changes;
    for (const StudentRecord& student : results.students) {
        const auto total = results.total(student);
        const std::string& shown = now[student.key] = total ? to_string(*total) : "no grade";
        const auto old = before.extract(student.key);
        if (is_regrade && (!old || old.mapped() != shown))
            changes.push_back(fmt::format("{}: {} -> {}", student.key, old ? old.mapped() : "new", shown));
    }
    for (const auto& [key, total] : before)
        changes.push_back(fmt::format("{}: {} -> no longer in the download", key, total));
    ledger.replace_totals(now);
    return changes;
}

void write_extra_reports(const Arguments& arguments, const ClassResults& results) {
    const fs::path out = arguments.text("--out");
    write_report(arguments, "--json", [&] { return read_file(out / "results.json"); });
    write_report(arguments, "--html", [&] { return read_file(out / "index.html"); });
    write_report(arguments, "--junit", [&] {
        std::vector<JunitSuite> suites;
        for (const StudentRecord& student : results.students) {
            for (const Entry& entry : student.entries)
                suites.push_back({entry.result->problem + ": " + student.key, to_junit(*entry.result).cases});
        }
        return junit_report(suites, results.sandbox);
    });
}

}  // namespace

Options gradebook_options() {
    return {
        {"--gradebook", "CSV", "Your exported gradebook; a copy with the grades filled in is written to DIR"},
        {"--column", "TEXT", "Part of the heading of the gradebook's column to fill, if there are several"},
        {"--encoding", "NAME",
         "The encoding of names, sources and gradebooks that are not UTF-8, such as GBK"}};
}

std::optional<GradebookRequest> read_gradebook_request(const Arguments& arguments) {
    if (!arguments.has("--gradebook")) return std::nullopt;
    const Blob file = read_file_argument(arguments.text("--gradebook"));
    if (file.size() > mebibytes(64).count)
        throw UserError(arguments.text("--gradebook") + " is larger than 64 MiB",
                        "export only this assignment's column");
    return GradebookRequest{arguments.text("--gradebook"), file.text(), arguments.text("--column"),
                            arguments.text("--encoding")};
}

int deliver_grades(const Arguments& arguments, const ClassResults& results,
                   const std::optional<Gradebook>& gradebook, Ledger& ledger) {
    const Console console(arguments);
    const fs::path out = arguments.text("--out");
    const auto filled = gradebook ? std::optional(gradebook->fill(results)) : std::nullopt;
    write_outputs(out, results, filled);
    write_extra_reports(arguments, results);

    if (results.students.size() <= most_listed) print_table(console, results);
    std::vector<std::string> flags;
    std::vector<std::string> late;
    std::vector<std::string> ungraded;
    for (const StudentRecord& student : results.students) {
        for (const auto& flag : results.flags(student, in_words)) flags.push_back(student.key + ": " + flag);
        if (student.late) late.push_back(student.key);
        if (!results.total(student)) ungraded.push_back(student.key);
    }
    for (const FileNote& file : results.stray_files) {
        if (file.fate == FileFate::flagged) flags.push_back(file.path + ": " + in_words(file.reason));
    }
    print_list(console, "Flagged", flags);
    print_list(console, "Left without a grade; mend the cause, or state an override", ungraded);
    print_list(console,
               results.late_penalty == 0 ? "Late, with no penalty stated"
                                         : "Late, less " + to_string(results.late_penalty * 100) + "%",
               late);
    if (filled) {
        print_list(console, "Missing: in the gradebook, with no submission", filled->missing);
        print_list(console, "Unmatched: submitted, but not in exactly one row of the gradebook",
                   filled->unmatched);
        print_list(console, "Excused, and left so", filled->excused);
    }
    print_list(console, "Changed since the last run", record_changes(results, ledger));
    console.print(printable(fmt::format(
        "\nGraded {} of {}.\nReport:    {}\nGrades:    {}\nFeedback:  {}\n",
        results.students.size() - ungraded.size(), count_of(results.students.size(), "student"),
        (out / "index.html").string(), (out / "grades.csv").string(), (out / "feedback/").string())));
    if (filled)
        console.print(
            printable(fmt::format("Gradebook: {} ({} in '{}', {})\n", (out / "gradebook.csv").string(),
                                  count_of(filled->filled, "grade"), filled->column,
                                  filled->maximum ? "out of " + to_string(*filled->maximum)
                                                  : "not scaled: the file states no maximum")));
    return results.has_judge_error() ? exit_fault : exit_ok;
}

}  // namespace judge::cli
