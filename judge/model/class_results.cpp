#include "model/class_results.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {

Exact ClassResults::max_total() const {
    Exact sum;
    for (const AssignedProblem& problem : problems) sum = sum + problem.weight * problem.max_score;
    return sum;
}

std::optional<Exact> ClassResults::total(const StudentRecord& student) const {
    if (student.manual_total) return student.manual_total;
    Exact sum;
    for (size_t i = 0; i < problems.size(); ++i) {
        const auto score = student.entries[i].score();
        if (!score) return std::nullopt;
        sum = sum + problems[i].weight * *score;
    }
    return student.late ? sum * (1 - late_penalty) : sum;
}

std::vector<std::string> ClassResults::flags(const StudentRecord& student) const {
    std::vector<std::string> found;
    for (const FileNote& file : student.files) {
        if (file.fate == FileNote::Fate::flagged) found.push_back(file.path + ": " + file.reason);
    }
    for (size_t i = 0; i < problems.size(); ++i) {
        const SubmissionResult& result = *student.entries[i].result;
        if (result.verdict == Verdict::JE)
            found.push_back(problems[i].name + ": judge error: " + std::string(first_line(result.cause())));
    }
    return found;
}

bool ClassResults::has_judge_error() const {
    return std::any_of(students.begin(), students.end(), [](const StudentRecord& student) {
        return !student.manual_total &&
               std::any_of(student.entries.begin(), student.entries.end(), [](const Entry& entry) {
                   return entry.result->verdict == Verdict::JE && !entry.manual_score;
               });
    });
}

}  // namespace judge
