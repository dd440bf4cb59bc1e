#include "report/class_json.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/json.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

Json files_json(const std::vector<FileNote>& files) {
    Json json = Json::array();
    for (const FileNote& file : files)
        json.push_back({{"path", file.path},
                        {"status", names_in<FileFate>[static_cast<size_t>(file.fate)]},
                        {"reason", in_words(file.reason)}});
    return json;
}

std::vector<FileNote> files_from_json(const Json& json) {
    std::vector<FileNote> files;
    for (const Json& file : json) {
        const auto* fate = std::find(names_in<FileFate>.begin(), names_in<FileFate>.end() - 1,
                                     file.at("status").get<std::string>());
        files.push_back({file.at("path"), static_cast<FileFate>(fate - names_in<FileFate>.begin()),
                         FileReason{FileReasonKind::stored_text, {file.at("reason").get<std::string>()}}});
    }
    return files;
}

Json ratio_json(const std::optional<Exact>& number) {
    return number ? Json(number->ratio()) : Json();
}
std::optional<Exact> ratio_from_json(const Json& json) {
    return json.is_null() ? std::nullopt : Exact::parse(json.get<std::string>());
}

Json class_heading(const ClassResults& results) {
    Json json{{"schema", report_schema},
              {"sandbox", results.sandbox},
              {"title", results.title},
              {"platform", results.platform},
              {"max_total", to_json(results.max_total())},
              {"late_penalty", results.late_penalty.ratio()},
              {"problems", Json::array()},
              {"stray_files", files_json(results.stray_files)}};
    for (const AssignedProblem& problem : results.problems) {
        json["problems"].push_back({{"name", problem.name},
                                    {"title", problem.title},
                                    {"weight", to_json(problem.weight)},
                                    {"max_score", to_json(problem.max_score)},
                                    {"exact_weight", problem.weight.ratio()},
                                    {"exact_max_score", problem.max_score.ratio()}});
    }
    return json;
}

Json student_json(const ClassResults& results, const StudentRecord& student) {
    return {{"name", student.name},
            {"student_id", student.id.empty() ? Json() : Json(student.id)},
            {"key", student.key},
            {"late", student.late},
            {"total", to_json(results.total(student))},
            {"manual_total", ratio_json(student.manual_total)},
            {"flags", results.flags(student, in_words)},
            {"files", files_json(student.files)}};
}

}  // namespace

void write_class_json(const ClassResults& results, const std::vector<std::string>& notices,
                      const TextSink& sink) {
    Json heading = class_heading(results);
    heading["notices"] = notices;
    std::string opening = dump(heading);
    opening.pop_back();
    sink(opening + ",\n\"students\":[");
    const char* separator = "\n";
    for (const StudentRecord& student : results.students)
        sink(std::exchange(separator, ",\n") + dump(student_json(results, student)));
    sink("],\n\"results\":[");
    separator = "\n";
    for (const StudentRecord& student : results.students) {
        for (const Entry& entry : student.entries) {
            Json json = to_json(*entry.result);
            json["submission"] = student.name;
            if (!student.id.empty()) json["student_id"] = student.id;
            if (entry.manual_score) json["manual_score"] = to_json(entry.manual_score);
            sink(std::exchange(separator, ",\n") + dump(json));
        }
    }
    sink("]}\n");
}

void write_class_lines(const ClassResults& results, const TextSink& sink) {
    sink(dump(class_heading(results)) + "\n");
    for (const StudentRecord& student : results.students) {
        Json json = student_json(results, student);
        json["moodle_folder"] = student.moodle_folder;
        for (const Entry& entry : student.entries) {
            Json sources = Json::array();
            for (const auto& file : entry.sources) {
                if (entry.result->language != "executable")
                    sources.push_back(
                        {{"name", file.name}, {"text", file.content.read(0, mebibytes(1).count)}});
            }
            json["entries"].push_back({{"score", to_json(entry.score())},
                                       {"manual_score", ratio_json(entry.manual_score)},
                                       {"sources", std::move(sources)},
                                       {"result", to_json(*entry.result)}});
        }
        sink(dump(json) + "\n");
    }
}

ClassResults read_class_lines(std::string_view text) {
    const auto lines = split(trim(text), '\n');
    const Json heading = Json::parse(lines[0]);
    ClassResults results{heading.at("title"),
                         heading.at("sandbox"),
                         heading.at("platform"),
                         ratio_from_json(heading.at("late_penalty")).value(),
                         {},
                         {},
                         files_from_json(heading.at("stray_files"))};
    for (const Json& problem : heading.at("problems")) {
        results.problems.push_back({problem.at("name"), problem.at("title"),
                                    ratio_from_json(problem.at("exact_weight")).value(),
                                    ratio_from_json(problem.at("exact_max_score")).value()});
    }
    for (size_t i = 1; i < lines.size(); ++i) {
        const Json json = Json::parse(lines[i]);
        StudentRecord student{
            {json.at("name"), json.at("student_id").is_null() ? "" : json["student_id"].get<std::string>(),
             json.at("key"), json.at("moodle_folder"), json.at("late")},
            files_from_json(json.at("files")),
            {},
            ratio_from_json(json.at("manual_total"))};
        for (const Json& stored : json.at("entries")) {
            Entry& entry = student.entries.emplace_back(
                Entry{std::make_shared<const SubmissionResult>(result_from_json(stored.at("result"))),
                      {},
                      ratio_from_json(stored.at("manual_score"))});
            for (const Json& file : stored.at("sources"))
                entry.sources.push_back({file.at("name"), Blob(file.at("text").get<std::string>())});
        }
        if (student.entries.size() != results.problems.size())
            throw std::runtime_error("a student's results do not match the problems");
        results.students.push_back(std::move(student));
    }
    return results;
}

}  // namespace judge
