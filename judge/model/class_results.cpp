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

std::vector<std::string> ClassResults::flags(const StudentRecord& student,
                                             std::string (*words)(const FileReason&)) const {
    std::vector<std::string> found;
    for (const FileNote& file : student.files) {
        if (file.fate == FileFate::flagged) found.push_back(file.path + ": " + words(file.reason));
    }
    for (size_t i = 0; i < problems.size(); ++i) {
        const SubmissionResult& result = *student.entries[i].result;
        if (problems[i].max_score < student.entries[i].manual_score.value_or(0))
            found.push_back(problems[i].name + ": the override is above the maximum");
        if (result.verdict == Verdict::JE)
            found.push_back(problems[i].name + ": judge error: " + std::string(first_line(result.cause())));
    }
    const auto is_by_hand = [](const Entry& entry) { return entry.manual_score.has_value(); };
    if (student.files.empty() &&
        (student.manual_total || std::any_of(student.entries.begin(), student.entries.end(), is_by_hand)))
        found.emplace_back("has an override but no submission; check that the name is spelt right");
    if (max_total() < student.manual_total.value_or(0))
        found.emplace_back("the override is above the maximum");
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
