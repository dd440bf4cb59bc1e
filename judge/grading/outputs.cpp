#include "grading/outputs.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "grading/ledger.hpp"
#include "report/class_json.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"

namespace judge {
namespace {

void stream_file(const fs::path& path, const std::function<void(const TextSink&)>& produce) {
    PendingFile file(path);
    produce([&](std::string_view text) {
        throw_if_interrupted();
        write_all(file.descriptor(), text);
    });
    file.commit();
}

void replace_folder(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
    const fs::path staged = folder.parent_path() / ("." + folder.filename().string() + ".partial");
    fs::remove_all(staged);
    fs::create_directories(staged);
    try {
        fill(staged);
    } catch (...) {
        fs::remove_all(staged);
        throw;
    }
    fs::remove_all(folder);
    fs::rename(staged, folder);
}

void write_feedback(const fs::path& folder, const ClassResults& results) {
    std::vector<NamedBlob> for_moodle;
    for (const StudentRecord& student : results.students) {
        throw_if_interrupted();
        const fs::path page = folder / (student.key + ".html");
        write_file(page, feedback_page(results, student));
        if (is_safe_relative(student.moodle_folder))
            for_moodle.push_back({student.moodle_folder + "/feedback.html", Blob::of_file(page)});
    }
    if (!for_moodle.empty()) write_zip(folder / "moodle.zip", for_moodle);
}

void write_sources(const fs::path& folder, const ClassResults& results) {
    for (const StudentRecord& student : results.students) {
        throw_if_interrupted();
        for (size_t i = 0; i < results.problems.size(); ++i) {
            if (student.entries[i].result->language == "executable") continue;
            for (const auto& file : student.entries[i].sources)
                file.content.save(folder / results.problems[i].name / student.key / file.name);
        }
    }
}

}  // namespace

void check_output_folder(const fs::path& folder, const std::vector<fs::path>& inputs) {
    if (fs::exists(folder) && !fs::is_directory(folder))
        throw UserError(folder.string() + " is not a folder", "give --out a folder");
    for (const auto& input : inputs) {
        if (fs::exists(folder) && fs::exists(input) && fs::equivalent(folder, input))
            throw UserError("--out is the download itself", "give it a folder of its own");
    }
    for (const char* name :
         {"feedback", "sources", "index.html", "grades.csv", "results.json", "gradebook.csv"}) {
        const fs::path output = folder / name;
        const bool is_foreign = fs::exists(output) && !fs::exists(Ledger::file_in(folder));
        const bool is_input = std::any_of(inputs.begin(), inputs.end(), [&](const fs::path& input) {
            return !input.empty() && is_within(fs::weakly_canonical(fs::absolute(input)),
                                               fs::weakly_canonical(fs::absolute(output)));
        });
        if (is_foreign || is_input)
            throw UserError("grading would replace " + output.string(),
                            "move it away, or give --out a folder of its own");
    }
}

void write_outputs(const fs::path& folder, const ClassResults& results,
                   const std::optional<FilledGradebook>& gradebook) {
    std::vector<std::string> notices;
    if (gradebook) {
        write_atomically(folder / "gradebook.csv", gradebook->bytes);
        for (const auto& name : gradebook->missing)
            notices.push_back(name + ": in the gradebook, but has no submission");
        for (const auto& name : gradebook->unmatched)
            notices.push_back(name + ": submitted, but is not in exactly one row of the gradebook");
    } else if (fs::exists(folder / "gradebook.csv")) {
        // It may no longer agree with the grades beside it.
        fs::rename(folder / "gradebook.csv", folder / "gradebook.previous.csv");
    }
    write_atomically(folder / "grades.csv", grades_csv(results));
    stream_file(folder / "results.json",
                [&](const TextSink& sink) { write_class_json(results, notices, sink); });
    stream_file(folder / "index.html",
                [&](const TextSink& sink) { write_class_page(results, notices, sink); });
    replace_folder(folder / "feedback", [&](const fs::path& staged) { write_feedback(staged, results); });
    replace_folder(folder / "sources", [&](const fs::path& staged) { write_sources(staged, results); });
}

}  // namespace judge
