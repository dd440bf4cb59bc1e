#include "report/csv.hpp"

#include <csv.h>

#include "base/text.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

std::string text_cell(std::string_view value) {
    std::string text = printable_line(value);
    const auto start = trim(text).substr(0, 1);
    if (!start.empty() && contains("=+-@", start)) text.insert(0, "'");
    std::string quoted(2 * text.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    return quoted;
}

std::string number_cell(const std::optional<Exact>& number) {
    return number ? to_string(*number) : "";
}

}  // namespace

std::string grades_csv(const ClassResults& results) {
    std::vector<std::string> row{"Student", "Student ID"};
    for (const AssignedProblem& problem : results.problems) row.push_back(text_cell(problem.name));
    row.insert(row.end(), {"Total", "Out of", "Late", "Notes"});
    std::string text = std::string(byte_order_mark) + join(row, ",") + "\r\n";
    for (const StudentRecord& student : results.students) {
        row = {text_cell(student.name), text_cell(student.id)};
        std::vector<std::string> notes = results.flags(student, in_words);
        for (size_t i = 0; i < results.problems.size(); ++i) {
            row.push_back(number_cell(student.entries[i].score()));
            if (student.entries[i].manual_score) notes.push_back(results.problems[i].name + ": set by hand");
        }
        if (student.manual_total) notes.emplace_back("total set by hand");
        row.insert(row.end(), {number_cell(results.total(student)), number_cell(results.max_total()),
                               student.late ? "yes" : "", text_cell(abbreviate(join(notes, "; "), 2000))});
        text += join(row, ",") + "\r\n";
    }
    return text;
}

}  // namespace judge
