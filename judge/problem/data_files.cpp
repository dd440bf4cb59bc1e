#include "problem/data_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "problem/data_pairing.hpp"

namespace judge {
namespace {

/// Of X.in's answer. The first that exists holds.
constexpr std::array usual_answer_extensions{".ans", ".out", ".ANS", ".OUT", ".Ans", ".Out"};

Pairing pair_files_below(const fs::path& folder, const std::vector<fs::path>& files) {
    const size_t prefix_size = (folder / "").native().size();
    std::vector<std::string> paths;
    for (const fs::path& file : files) paths.push_back(file.native().substr(prefix_size));
    return pair_data_files(paths);
}

bool has_usual_input(const PairedCase& one) {
    return lowercase(one.input) == lowercase(one.name) + ".in";
}

/// X.ans or X.out, if the input is X.in and has one. Otherwise null.
const std::string* usual_answer_of(const PairedCase& one) {
    if (!has_usual_input(one)) return nullptr;
    for (const char* extension : usual_answer_extensions) {
        const auto found = std::ranges::find(one.answers, one.name + extension);
        if (found != one.answers.end()) return &*found;
    }
    return nullptr;
}

/// Where every X.in has its X.ans or X.out, those are the cases. An input.txt beside them is likelier to be
/// somebody's scratch file, and taking it would change the grades of a folder that is in use.
void set_aside_other_namings(std::vector<PairedCase>& cases, std::vector<std::string>& notes) {
    const auto lacks_usual_answer = [](const PairedCase& one) {
        return has_usual_input(one) && usual_answer_of(one) == nullptr;
    };
    if (std::ranges::none_of(cases, has_usual_input) || std::ranges::any_of(cases, lacks_usual_answer))
        return;
    for (const PairedCase& one : cases) {
        if (has_usual_input(one)) continue;
        const std::string partners = one.answers.empty() ? "" : " with " + join(one.answers, " and ");
        notes.push_back(fmt::format("{}{} is not judged: the cases here are the files that end in .in",
                                    one.input, partners));
    }
    std::erase_if(cases, std::not_fn(has_usual_input));
}

bool say_the_same(const fs::path& one, const fs::path& other) {
    return trim(normalize_text(read_file(one))) == trim(normalize_text(read_file(other)));
}

/// Empty if there is none. Between different answers, only the usual extensions say which holds.
fs::path choose_answer(const fs::path& folder, const PairedCase& one, std::vector<std::string>& notes,
                       Diagnostics& diagnostics) {
    if (one.answers.empty()) {
        diagnostics.push_back(
            {.file = folder / one.input,
             .message = "this input has no answer",
             .hint = "add one that is named like it, as 1.ans is like 1.in and output1.txt like "
                     "input1.txt; or write a judge.yaml with a reference"});
        return {};
    }
    const std::string* usual = usual_answer_of(one);
    const std::string& chosen = usual != nullptr ? *usual : one.answers[0];
    for (const std::string& other : one.answers) {
        if (other == chosen || say_the_same(folder / chosen, folder / other)) continue;
        if (usual != nullptr) {
            notes.push_back(fmt::format("{} has two different answers: {} is used, and {} is not", one.input,
                                        chosen, other));
        } else {
            diagnostics.push_back(
                {.file = folder / one.input,
                 .message = fmt::format("this input has two different answers, {} and {}", chosen, other),
                 .hint = "remove the wrong one"});
        }
    }
    return folder / chosen;
}

}  // namespace

fs::path answer_beside(const fs::path& input) {
    for (const char* extension : usual_answer_extensions) {
        fs::path answer = fs::path(input).replace_extension(extension);
        if (answer != input && fs::is_regular_file(answer)) return answer;
    }
    return {};
}

bool holds_a_case(const fs::path& folder, const std::vector<fs::path>& files) {
    const Pairing pairing = pair_files_below(folder, files);
    return std::ranges::any_of(pairing.cases, [](const PairedCase& one) { return !one.answers.empty(); });
}

std::vector<CaseSource> paired_cases(const fs::path& folder, Problem& problem, Diagnostics& diagnostics) {
    Pairing pairing = pair_files_below(folder, list_files_below(folder));
    std::vector<std::string>& notes = problem.origin.notes;
    set_aside_other_namings(pairing.cases, notes);
    std::vector<CaseSource> cases;
    for (const PairedCase& one : pairing.cases) {
        const fs::path answer = choose_answer(folder, one, notes, diagnostics);
        cases.push_back(file_case(one.name, folder / one.input, answer, problem.defaults));
    }
    for (const std::string& answer : pairing.lone_answers) {
        notes.push_back(answer + " looks like an answer, but no input goes with it: it is not used");
    }
    return cases;
}

}  // namespace judge
