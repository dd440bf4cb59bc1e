#include <algorithm>

#include "base/text.hpp"
#include "problem/formats.hpp"

namespace judge {

fs::path answer_beside(const fs::path& input) {
    for (const char* extension : {".ans", ".out", ".ANS", ".OUT", ".Ans", ".Out"}) {
        fs::path answer = fs::path(input).replace_extension(extension);
        if (answer != input && fs::is_regular_file(answer)) return answer;
    }
    return {};
}

CaseSource file_case(std::string name, const fs::path& input, const fs::path& answer,
                     std::shared_ptr<const CaseSettings> settings) {
    return {.kind = CaseSource::Kind::file,
            .names = {std::move(name)},
            .origin = {input.string()},
            .settings = std::move(settings),
            .input_file = input,
            .output_file = answer};
}

std::vector<CaseSource> paired_cases(const fs::path& folder,
                                     const std::shared_ptr<const CaseSettings>& settings,
                                     Diagnostics& diagnostics) {
    std::vector<CaseSource> cases;
    const size_t prefix = (folder / "").native().size();
    for (const auto& input : list_files_below(folder)) {
        if (extension_of(input) != ".in") continue;
        const fs::path answer = answer_beside(input);
        if (answer.empty())
            diagnostics.push_back(
                {input.string(), 0, "this input has no answer",
                 "put a .ans or .out file beside it, or write a judge.yaml with a reference"});
        cases.push_back(file_case(input.native().substr(prefix, input.native().size() - prefix - 3), input,
                                  answer, settings));
    }
    return cases;
}

void refuse(const Yaml& node, const std::string& feature) {
    node.error(feature + " is not supported",
               "verdicts could be wrong without it; remove it only if they cannot");
}

fs::path existing_path(const Yaml& node, const fs::path& folder) {
    const std::string written = node.text();
    fs::path path = path_from(folder, written);
    std::error_code error;
    if (node.is_scalar() && (written.empty() || !fs::exists(path, error))) {
        std::vector<std::string> names;
        for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path(), error))
            names.push_back(entry.path().filename());
        const std::string near = suggest(path.filename().string(), {names.begin(), names.end()});
        node.error("no such file: " + written,
                   near.starts_with("did") ? near : "paths are relative to this file's folder");
    }
    return path;
}

std::vector<NamedBlob> files_at(const fs::path& path) {
    if (fs::is_regular_file(path)) return {{path.filename(), Blob::of_file(path)}};
    std::vector<NamedBlob> files;
    for (const auto& file : list_files_below(path))
        files.push_back({file.lexically_relative(path), Blob::of_file(file)});
    return files;
}

Problem read_plain_folder(const fs::path& folder, Diagnostics& diagnostics) {
    Problem problem;
    problem.groups = {{.points = 100,
                       .scoring = Scoring::each,
                       .cases = paired_cases(folder, problem.defaults, diagnostics)}};
    return problem;
}

}  // namespace judge
