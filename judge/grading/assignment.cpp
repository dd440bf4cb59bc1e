#include "grading/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "problem/load.hpp"

namespace judge {
namespace {

/// Year first only: 01/02/2026 is two different days on the two sides of the Atlantic.
std::string read_due(const Yaml& node) {
    const std::string text =
        replace_all(replace_all(replace_all(trim(node.text()), "/", "-"), ".", "-"), "T", " ");
    for (const char* format : {"%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%d %I:%M %p", "%Y-%m-%d"}) {
        std::tm time{.tm_sec = 59, .tm_min = 59, .tm_hour = 23};
        const char* end = ::strptime(text.c_str(), format, &time);
        if (end != nullptr && *end == '\0' && time.tm_year >= 100) {
            return fmt::format("{}{:02}{:02}{:02}{:02}{:02}", time.tm_year + 1900, time.tm_mon + 1,
                               time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec);
        }
    }
    node.error(fmt::format("'{}' is not a date with the year first", node.text()),
               "write it like 2026-03-31 23:59, in the course site's time zone");
    return "";
}

void read_lateness(const Yaml& node, Assignment& assignment) {
    node.allow_keys({"penalty", "due", "students"});
    if (const Yaml penalty = node["penalty"]) {
        const std::string text(trim(penalty.text()));
        const auto percent =
            text.ends_with('%') ? Exact::parse(text.substr(0, text.size() - 1)) : std::nullopt;
        if (!percent || *percent < 0 || 100 < *percent)
            penalty.error(fmt::format("'{}' is not a percentage", text), "write it like 10%");
        assignment.late_penalty = percent.value_or(0) / 100;
    }
    if (node["due"]) assignment.due = read_due(node["due"]);
    for (const Yaml& student : node["students"].one_or_many())
        assignment.late_students.push_back({student.origin(), student.text(), "", 0});
}

void read_overrides(const Yaml& node, Assignment& assignment) {
    std::vector<std::string_view> problems;
    for (const auto& part : assignment.parts) problems.push_back(part.problem.name);
    for (const auto& [student, value] : node.entries()) {
        if (!value.is_map()) {
            assignment.overrides.push_back(
                {student.origin(), student.text(), "", value.points().value_or(0)});
            continue;
        }
        value.allow_keys(problems);
        for (const auto& [problem, score] : value.entries())
            assignment.overrides.push_back(
                {student.origin(), student.text(), problem.text(), score.points().value_or(0)});
    }
}

Assignment::Part part_of(Problem problem) {
    const std::string name = folded(problem.name);
    return {std::move(problem), 1, {name}};
}

void read_part(const Yaml& node, const fs::path& folder, const fs::path& scratch, Assignment& assignment,
               Diagnostics& diagnostics) try {
    if (node.is_map()) node.allow_keys({"problem", "name", "weight", "file"});
    const Yaml path = node.is_map() ? node.required("problem") : node;
    if (!path.is_scalar()) return;
    const fs::path beside = path_from(folder, path.text());
    const bool is_bundled =
        !fs::exists(beside) && fs::exists(bundled_problems_folder() / path.text() / "judge.yaml");
    Problem problem =
        load_problem(is_bundled ? fs::canonical(bundled_problems_folder() / path.text()) : beside, scratch);
    problem.name = node["name"].text(problem.name);
    if (!is_safe_relative(problem.name) || contains(problem.name, "/"))
        node.error("this cannot be a problem's name", "it becomes a folder name");
    Assignment::Part part = part_of(std::move(problem));
    part.weight = node["weight"].points().value_or(1);
    for (const fs::path file : node["file"].texts()) part.names.push_back(folded(file.stem().string()));
    for (const auto& other : assignment.parts) {
        if (std::find_first_of(part.names.begin(), part.names.end(), other.names.begin(),
                               other.names.end()) == part.names.end())
            continue;
        node.error(fmt::format("students' files for '{}' and '{}' could not be told apart",
                               other.problem.name, part.problem.name),
                   "give each its own 'name' and 'file'");
    }
    assignment.parts.push_back(std::move(part));
} catch (const UserError& error) {
    for (Diagnostic mistake : error.diagnostics()) {
        if (mistake.file.empty())
            std::tie(mistake.file, mistake.line) = std::pair(node.origin().file, node.line());
        diagnostics.push_back(std::move(mistake));
    }
}

}  // namespace

Assignment load_assignment(const std::string& path_or_name, const fs::path& scratch) {
    fs::path file = path_or_name;
    if (fs::is_directory(file))
        file /= fs::exists(file / "assignment.yaml") ? "assignment.yaml" : "judge.yaml";
    Diagnostics diagnostics;
    const Yaml root = fs::is_regular_file(file) && is_one_of(extension_of(file), ".yaml .yml")
                          ? Yaml::load(file, diagnostics)
                          : Yaml();
    Assignment assignment;
    if (!root["problems"] && file.filename() != "assignment.yaml") {
        assignment.parts.push_back(part_of(load_problem(path_or_name, scratch)));
        assignment.title = assignment.parts[0].problem.title;
        return assignment;
    }
    root.allow_keys({"format", "title", "problems", "executables", "counterexamples", "late", "overrides"});
    if (root["format"].text("1") != "1")
        root["format"].error("this judge reads format 1 only", "install a newer judge");
    assignment.title = root["title"].text(file.stem() == "assignment" || file.stem() == "judge"
                                              ? base_name(fs::absolute(file).parent_path())
                                              : file.stem().string());
    for (const Yaml& node : root["problems"].items())
        read_part(node, file.parent_path(), scratch, assignment, diagnostics);
    if (assignment.parts.empty() && diagnostics.empty())
        diagnostics.push_back({file, 1, "the assignment has no problems", "list them under 'problems:'"});
    assignment.allows_executables = root["executables"].boolean();
    if (const Yaml search = root["counterexamples"];
        search.is_scalar() && !search.text().empty() && is_digit(search.text()[0])) {
        assignment.counterexample_time = search.duration().value_or(Duration());
    } else if (!search.boolean(true)) {
        assignment.counterexample_time = {};
    }
    read_lateness(root["late"], assignment);
    read_overrides(root["overrides"], assignment);
    if (!diagnostics.empty()) throw UserError(diagnostics);
    return assignment;
}

namespace {

/// Work that came by another way has an override and no submission.
void add_absent_students(const Assignment& assignment, ClassResults& results) {
    for (const auto& line : assignment.overrides) {
        const auto is_meant = [&](const StudentRecord& student) {
            return student.key == line.student || student.id == line.student ||
                   folded(student.name) == folded(line.student);
        };
        if (folded(line.student).empty() ||
            std::any_of(results.students.begin(), results.students.end(), is_meant))
            continue;
        results.students.push_back(
            {{.name = line.student, .key = abbreviate(folded(line.student), 120) + "_by-hand"},
             {},
             std::vector<Entry>(results.problems.size())});
    }
}

}  // namespace

void apply_adjustments(const Assignment& assignment, ClassResults& results) {
    add_absent_students(assignment, results);
    Diagnostics diagnostics;
    const auto student_of = [&](const Assignment::Override& line) -> StudentRecord* {
        std::vector<StudentRecord*> found;
        std::vector<std::string> keys;
        for (StudentRecord& student : results.students) {
            if (student.key == line.student || student.id == line.student) return &student;
            if (folded(student.name) != folded(line.student)) continue;
            found.push_back(&student);
            keys.push_back(student.key);
        }
        if (found.size() == 1) return found[0];
        diagnostics.push_back(
            {line.origin.file, line.origin.line,
             fmt::format("{} called '{}'",
                         found.empty() ? "no submission is from a student" : "several students are",
                         line.student),
             found.empty() ? "use a name or id from grades.csv" : "write one of " + join(keys, ", ")});
        return nullptr;
    };
    for (const auto& line : assignment.late_students) {
        if (StudentRecord* student = student_of(line)) student->late = true;
    }
    for (const auto& line : assignment.overrides) {
        StudentRecord* student = student_of(line);
        if (student == nullptr) continue;
        if (line.problem.empty()) student->manual_total = line.score;
        for (size_t i = 0; i < results.problems.size(); ++i) {
            if (results.problems[i].name == line.problem) student->entries[i].manual_score = line.score;
        }
    }
    if (!diagnostics.empty()) throw UserError(diagnostics);
}

}  // namespace judge
