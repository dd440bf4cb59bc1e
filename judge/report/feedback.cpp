// Of a hidden case, a student's page holds the verdict and a hint, and nothing that the program could have
// filled with its input: no message, exit code, output, time or memory.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

std::string badge(Verdict verdict) {
    return fmt::format(R"(<span class="badge {}">{}</span>)", to_string(verdict), in_words(verdict));
}

std::string pane(std::string_view label, std::string_view text, bool even_if_empty = false) {
    if (text.empty() && !even_if_empty) return "";
    return fmt::format("<figure><figcaption>{}</figcaption><pre>\n{}</pre></figure>", label,
                       text.empty() ? "(nothing)" : html_escaped(text));
}

std::string panes(const std::string& content) {
    return R"(<div class="panes">)" + content + "</div>";
}
std::string paragraph(std::string_view text) {
    return text.empty() ? "" : "<p>" + html_escaped(text) + "</p>";
}

std::string groups_table(const SubmissionResult& result) {
    std::string html =
        R"(<div class="scroll"><table><tr><th>Group<th>Result<th class="number">Passed<th class="number">Points)";
    for (size_t i = 0; i < result.groups.size(); ++i) {
        const GroupResult& group = result.groups[i];
        const auto count = [&](auto condition) {
            return std::count_if(result.cases.begin(), result.cases.end(), [&](const CaseResult& one) {
                return one.group == i && condition(one.verdict);
            });
        };
        const auto skipped = count([](Verdict verdict) { return verdict == Verdict::SKIP; });
        html += fmt::format(R"(<tr><td>{}<td>{}<td class="number">{} of {}{}<td class="number">{} / {})",
                            html_escaped(group.name.empty() ? "All cases" : group.name), badge(group.verdict),
                            count([](Verdict verdict) { return verdict == Verdict::AC; }),
                            count([](Verdict /*verdict*/) { return true; }),
                            skipped > 0 ? fmt::format("<br><small>{} not run</small>", skipped) : "",
                            to_string(group.score), to_string(group.points));
    }
    return html + "</table></div>";
}

std::string hints(const SubmissionResult& result) {
    std::set<std::string> distinct;
    for (const CaseResult& one : result.cases) distinct.insert(one.hint);
    if (result.counterexample) distinct.insert(result.counterexample->hint);
    std::string html;
    for (const auto& hint : distinct)
        html += hint.empty() ? "" : R"(<p class="hint">)" + html_escaped(hint) + "</p>";
    return html;
}

std::string shown_failure(const SubmissionResult& result) {
    if (const auto& example = result.counterexample; example && !example->teacher_only) {
        return "<h3>A small input on which your program fails</h3>" +
               paragraph(in_words(example->verdict) + ": " + example->message) +
               panes(pane("Input", example->input, true) + pane("Expected", example->expected) +
                     pane("Your output", example->actual, example->dialogue.empty()) +
                     pane("Dialogue", example->dialogue)) +
               pane("Where it crashed", example->crash_site) + pane("Error output", example->errors);
    }
    for (const CaseResult& one : result.cases) {
        if (!one.visible || !one.evidence) continue;
        const Evidence& evidence = *one.evidence;
        return "<h3>The public case " + html_escaped(one.name) + "</h3>" +
               paragraph(in_words(one.verdict) + ": " + one.message_for_student()) +
               panes(pane(evidence.input_is_whole ? "Input" : "Start of the input", evidence.input) +
                     pane("Expected", evidence.expected) +
                     pane("Your output", evidence.actual, one.verdict == Verdict::WA) +
                     pane("Dialogue", evidence.dialogue)) +
               pane("Error output", evidence.errors);
    }
    return is_failure(result.verdict) ? R"(<p class="muted">The case that fails is hidden.</p>)" : "";
}

std::string problem_section(const AssignedProblem& problem, const Entry& entry) {
    const SubmissionResult& result = *entry.result;
    const auto score = entry.score();
    std::string html =
        fmt::format(R"(<section><h2>{} {}<span class="score">{} / {}</span></h2>)",
                    html_escaped(problem.title), result.verdict == Verdict::SKIP ? "" : badge(result.verdict),
                    score ? to_string(*score) : "?", to_string(problem.max_score));
    if (problem.weight != 1)
        html += R"(<p class="muted">This problem has weight )" + to_string(problem.weight) + ".</p>";
    if (entry.manual_score) html += paragraph("Your teacher set this score by hand.");
    if (result.verdict == Verdict::JE)
        html += paragraph("The judge failed here, through no fault of yours. Your teacher will look at it.");
    else if (result.verdict == Verdict::SKIP)
        html += paragraph("No program was found for this problem.");
    else if (result.verdict == Verdict::CE)
        html += pane("The compiler said", result.message);
    else
        html += groups_table(result) + hints(result) + shown_failure(result);
    return html + "</section>\n";
}

}  // namespace

std::string feedback_page(const ClassResults& results, const StudentRecord& student) {
    const auto total = results.total(student);
    std::string html = html_opening(results.title + ": " + student.name, false);
    html += fmt::format(
        R"(<main class="narrow"><header><h1>{}</h1><p class="muted">{}</p><p class="total">{}</p>)",
        html_escaped(results.title), html_escaped(student.name),
        total ? to_string(*total) + " / " + to_string(results.max_total()) : "Not graded yet");
    if (student.manual_total)
        html += paragraph("Your teacher set this total by hand.");
    else if (student.late && results.late_penalty != 0)
        html += paragraph("This includes a late penalty of " + to_string(results.late_penalty * 100) + "%.");
    html += "</header>\n";
    for (size_t i = 0; i < results.problems.size(); ++i)
        html += problem_section(results.problems[i], student.entries[i]);
    std::string unused;
    for (const FileNote& file : student.files) {
        if (file.fate == FileFate::flagged)
            unused +=
                "<li>" + html_escaped(fs::path(file.path).filename().string() + ": " + in_words(file.reason));
    }
    if (!unused.empty())
        html += "<section><h2>Files that could not be judged</h2><ul>" + unused + "</ul></section>";
    return html + "</main></body></html>\n";
}

}  // namespace judge
