#include "report/csv.hpp"

#include <csv.h>

#include "base/text.hpp"
#include "report/flags.hpp"
#include "report/second_look.hpp"

namespace judge {
namespace {

using Row = std::vector<std::string>;

bool looks_like_formula(std::string_view text) {
    const std::string_view start = trim(text).substr(0, 1);
    return !start.empty() && contains("=+-@", start);
}

std::string text_cell(std::string_view value) {
    std::string text = printable_line(value);
    if (looks_like_formula(text)) text.insert(0, "'");

    // At worst each byte is a quote, which is doubled, and two more stand around them.
    std::string quoted(2 * text.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    return quoted;
}

std::string number_cell(const std::optional<Exact>& number) {
    return number ? to_string(*number) : "";
}

std::string notes_cell(const ClassResults& results, const StudentRecord& student) {
    constexpr size_t longest_notes = 2000;

    std::vector<std::string> notes = flags_of(results, student);
    for (size_t i = 0; i < results.problems.size(); ++i) {
        const std::string& problem = results.problems[i].name;
        const Entry& entry = student.entries[i];
        const std::optional<SecondLook>& look = entry.result->second_look;
        if (look && look->is_accepted) notes.push_back(problem + ": " + second_look_note(*look));
        if (entry.manual_score) notes.push_back(problem + ": set by hand");
    }
    if (student.manual_total) notes.emplace_back("total set by hand");
    return text_cell(abbreviate(join(notes, "; "), longest_notes));
}

Row heading_row(const ClassResults& results) {
    Row row{"Student", "Student ID"};
    for (const AssignedProblem& problem : results.problems) row.push_back(text_cell(problem.name));
    row.insert(row.end(), {"Total", "Out of", "Late", "Notes"});
    return row;
}

Row student_row(const ClassResults& results, const StudentRecord& student) {
    Row row{text_cell(student.name), text_cell(student.id)};
    for (const Entry& entry : student.entries) row.push_back(number_cell(entry.score()));
    row.push_back(number_cell(results.total(student)));
    row.push_back(number_cell(results.max_total()));
    row.emplace_back(student.late ? "yes" : "");
    row.push_back(notes_cell(results, student));
    return row;
}

}  // namespace

std::string grades_csv(const ClassResults& results) {
    std::string text(byte_order_mark);
    const auto add = [&](const Row& row) { text += join(row, ",") + "\r\n"; };
    add(heading_row(results));
    for (const StudentRecord& student : results.students) add(student_row(results, student));
    return text;
}

}  // namespace judge
