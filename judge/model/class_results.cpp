#include "model/class_results.hpp"

#include <algorithm>

namespace judge {

std::optional<Exact> Entry::score() const {
    if (manual_score) return manual_score;
    if (result->is_held()) return std::nullopt;
    return result->score;
}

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

bool ClassResults::has_judge_error() const {
    const auto is_unsettled_error = [](const Entry& entry) {
        return entry.result->verdict == Verdict::JE && !entry.manual_score;
    };
    return std::ranges::any_of(students, [&](const StudentRecord& student) {
        return !student.manual_total && std::ranges::any_of(student.entries, is_unsettled_error);
    });
}

}  // namespace judge
