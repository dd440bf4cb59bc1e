#include "grading/enrolment.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t longest_made_key = 120;

/// A key or an id comes before a name, which several may share.
std::vector<Enrolled*> students_called(const std::string& text, std::vector<Enrolled>& all) {
    if (text.empty()) return {};  // It would match whoever has no id.
    const std::string name = folded(text);
    std::vector<Enrolled*> namesakes;
    for (Enrolled& enrolled : all) {
        const Student& student = enrolled.student;
        if (student.key == text || student.id == text) return {&enrolled};
        if (folded(student.name) == name) namesakes.push_back(&enrolled);
    }
    return namesakes;
}

/// Null, with a mistake added, unless the mention means exactly one student.
Enrolled* the_student(const Assignment::Mention& mention, std::vector<Enrolled>& all, Diagnostics& mistakes) {
    const std::vector<Enrolled*> found = students_called(mention.student, all);
    if (found.size() == 1) return found[0];

    Diagnostic& mistake = mistakes.emplace_back(mention.origin);
    if (found.empty()) {
        mistake.message = fmt::format("no submission is from a student called '{}'", mention.student);
        mistake.hint = "use a name or id from grades.csv";
        return nullptr;
    }
    std::vector<std::string> keys;
    for (const Enrolled* namesake : found) keys.push_back(namesake->student.key);
    mistake.message = fmt::format("several students are called '{}'", mention.student);
    mistake.hint = "write one of " + join(keys, ", ");
    return nullptr;
}

/// Work that came by another way has an override and no submission.
void add_absent_students(const Assignment& assignment, std::vector<Enrolled>& all) {
    for (const Assignment::Override& line : assignment.overrides) {
        const std::string& name = line.mention.student;
        if (folded(name).empty() || !students_called(name, all).empty()) continue;
        all.push_back({{{.name = name, .key = abbreviate(folded(name), longest_made_key) + "_by-hand"}}});
    }
}

void apply_override(const Assignment::Override& line, const Assignment& assignment, Enrolled& enrolled) {
    if (line.problem.empty()) enrolled.manual_total = line.score;
    for (size_t i = 0; i < assignment.parts.size(); ++i) {
        if (assignment.parts[i].problem.name == line.problem) enrolled.manual_scores[i] = line.score;
    }
}

}  // namespace

std::vector<Enrolled> enrol(std::vector<Student> students, const Assignment& assignment) {
    std::vector<Enrolled> all;
    for (Student& student : students) {
        const bool missed_due_date = !assignment.due.empty() && student.submitted_at > assignment.due;
        student.late = student.late || missed_due_date;
        all.push_back({std::move(student)});
    }
    add_absent_students(assignment, all);
    for (Enrolled& enrolled : all) enrolled.manual_scores.resize(assignment.parts.size());

    Diagnostics mistakes;
    for (const Assignment::Mention& mention : assignment.late_students) {
        if (Enrolled* enrolled = the_student(mention, all, mistakes)) enrolled->student.late = true;
    }
    for (const Assignment::Override& line : assignment.overrides) {
        if (Enrolled* enrolled = the_student(line.mention, all, mistakes))
            apply_override(line, assignment, *enrolled);
    }
    if (!mistakes.empty()) throw UserError(mistakes);
    return all;
}

std::vector<std::string> idle_settings(const Assignment& assignment, const Roster& roster) {
    const auto has_time = [](const Student& student) { return !student.submitted_at.empty(); };
    const auto timeless = static_cast<size_t>(std::ranges::count_if(roster.students, std::not_fn(has_time)));
    const std::string remedy = "List the late students under 'late: students:'.";

    if (!assignment.due.empty() && timeless == roster.students.size()) {
        return {"The due date was not applied, because this download does not say when work was handed in. " +
                remedy};
    }
    if (!assignment.due.empty() && timeless > 0) {
        return {fmt::format("The due date was not applied to {}, for whom the download has no time. {}",
                            count_of(timeless, "student"), remedy)};
    }
    // Canvas marks late work itself.
    const bool can_be_late =
        !assignment.due.empty() || !assignment.late_students.empty() || roster.platform == "canvas";
    if (assignment.late_penalty == 0 || can_be_late) return {};
    return {
        "The late penalty was not applied, because there is no due date and this download marks nobody as "
        "late. " +
        remedy};
}

}  // namespace judge
