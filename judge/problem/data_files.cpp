#include "problem/data_files.hpp"

#include <algorithm>

namespace judge {

fs::path answer_beside(const fs::path& input) {
    for (const char* extension : {".ans", ".out", ".ANS", ".OUT", ".Ans", ".Out"}) {
        fs::path answer = fs::path(input).replace_extension(extension);
        if (answer != input && fs::is_regular_file(answer)) return answer;
    }
    return {};
}

bool holds_a_case(const fs::path& /*folder*/, const std::vector<fs::path>& files) {
    return std::ranges::any_of(files, [](const fs::path& file) {
        return extension_of(file) == ".in" && !answer_beside(file).empty();
    });
}

std::vector<CaseSource> paired_cases(const fs::path& folder, Problem& problem, Diagnostics& diagnostics) {
    std::vector<CaseSource> cases;
    for (const auto& input : list_files_below(folder)) {
        if (extension_of(input) != ".in") continue;
        const fs::path answer = answer_beside(input);
        if (answer.empty()) {
            diagnostics.push_back(
                {.file = input,
                 .message = "this input has no answer",
                 .hint = "put a .ans or .out file beside it, or write a judge.yaml with a reference"});
        }
        const std::string name = input.lexically_relative(folder).replace_extension();
        cases.push_back(file_case(name, input, answer, problem.defaults));
    }
    return cases;
}

}  // namespace judge
