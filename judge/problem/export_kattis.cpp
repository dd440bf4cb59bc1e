#include <fmt/format.h>
#include <set>

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "problem/export.hpp"

namespace judge {

extern const char* const testlib_as_kattis;

namespace {

/// The format allows few characters in a name.
std::string plain_name(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !is_word_character(c) && c != '-'; }, '_');
    return name.substr(0, 200);
}

/// Numbered, because the format goes by the order of names.
std::string numbered(size_t index, size_t count, const std::string& name) {
    return fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), plain_name(name));
}

class KattisWriter {
public:
    explicit KattisWriter(const Exportable& source) : source_(source), problem_(source.problem) {}

    Package write() {
        lose_common_features(source_, package_);
        package_.lose_if(!problem_.streams.input.empty() || !problem_.streams.output.empty(),
                         "file input and output: programs must use the standard streams");
        write_data();
        write_metadata();
        write_validators();
        write_submissions();
        const fs::path statement = problem_.origin.folder / "statement.md";
        package_.add("statement/problem.en.md",
                     fs::exists(statement) ? read_file(statement) : problem_.title + "\n");
        return std::move(package_);
    }

private:
    bool is_scored() const {
        return problem_.checking.checker || problem_.checking.interactor || problem_.groups.size() > 1 ||
               problem_.groups[0].scoring != Scoring::all || problem_.groups[0].points != 100;
    }

    std::string case_config(const CaseSettings& settings) {
        std::vector<std::string> arguments = settings.checker_args;
        if (const Comparison& comparison = settings.comparison;
            !problem_.checking.checker && !problem_.checking.interactor) {
            if (!comparison.ignore_case) arguments.emplace_back("case_sensitive");
            if (comparison.mode != Comparison::Mode::tokens) arguments.emplace_back("space_change_sensitive");
            package_.lose_if(
                comparison.mode == Comparison::Mode::lines,
                "comparison by lines: spaces at the end of a line, and the final newline, now matter");
            if (comparison.absolute)
                arguments.insert(arguments.end(),
                                 {"float_absolute_tolerance", fmt::format("{}", *comparison.absolute)});
            if (comparison.relative)
                arguments.insert(arguments.end(),
                                 {"float_relative_tolerance", fmt::format("{}", *comparison.relative)});
        }
        std::string text =
            fmt::format("output_validator_args: {}\nargs: {}\nfull_feedback: {}\n", yaml_list(arguments),
                        yaml_list(settings.program_args), settings.visible);
        std::vector<std::string> by_validator;
        for (const auto& [name, words] : settings.validator_args) {
            if (name.empty()) return text + "input_validator_args: " + yaml_list(words) + "\n";
            by_validator.push_back(yaml_quote(name) + ": " + yaml_list(words));
        }
        return text + (by_validator.empty() ? "input_validator_args: []\n"
                                            : "input_validator_args: {" + join(by_validator, ", ") + "}\n");
    }

    std::string scoring_config(size_t index) {
        const Group& group = problem_.groups[index];
        const int64_t points = std::llround(group.points.rounded());
        total_ += points;
        package_.lose_if(group.points != points, "points that are not whole numbers: they are rounded");
        package_.lose_if(group.scoring == Scoring::best,
                         "'scoring: best': such a group is now all or nothing");
        const bool is_required =
            std::any_of(problem_.groups.begin(), problem_.groups.end(), [&](const Group& other) {
                return std::count(other.depends.begin(), other.depends.end(), index) > 0;
            });
        const bool may_be_partial =
            (problem_.checking.checker || problem_.checking.interactor) && !is_required;
        std::vector<std::string> required;
        for (const size_t earlier : group.depends) {
            const bool is_allowed =
                problem_.groups[earlier].scoring != Scoring::each || folders_[earlier] == "sample";
            package_.lose_if(!is_allowed, "a dependency on a group that is scored case by case");
            if (is_allowed) required.push_back(folders_[earlier]);
        }
        return fmt::format("max_score: {}\nscore_aggregation: {}\n{}", points,
                           group.scoring == Scoring::each ? "sum"
                           : may_be_partial               ? "min"
                                                          : "pass-fail",
                           required.empty() ? "" : "require_pass: " + yaml_list(required) + "\n");
    }

    void write_data() {
        const auto& groups = problem_.groups;
        const auto first = source_.cases_of(0);
        const bool has_samples = groups.size() > 1 && groups[0].points == 0 &&
                                 std::all_of(first.begin(), first.end(),
                                             [](const TestCase* test) { return test->settings->visible; });
        for (size_t index = 0; index < groups.size(); ++index) {
            const bool is_sample = has_samples && index == 0;
            folders_.push_back(is_sample ? "sample"
                               : groups.size() == 1
                                   ? "secret"
                                   : "secret/" + numbered(index, groups.size(), groups[index].name));
            const std::string folder = "data/" + folders_.back() + "/";
            const auto cases = source_.cases_of(index);
            const std::string usual = case_config(*cases.at(0)->settings);
            package_.add(folder + "test_group.yaml",
                         (is_scored() && !is_sample ? scoring_config(index) : "") + usual);
            for (size_t i = 0; i < cases.size(); ++i) {
                const TestCase& test = *cases[i];
                const std::string base = folder + numbered(i, cases.size(), fs::path(test.name).filename());
                package_.add_below(base, {{".in", test.input}, {".ans", test.answer}});
                package_.add_below(base + ".files/", test.settings->extra_files);
                if (const std::string own = case_config(*test.settings); own != usual)
                    package_.add(base + ".yaml", own);
                package_.lose_if(test.points != cases[0]->points,
                                 "weights of cases: they share their group's points equally");
            }
        }
        if (groups.size() > 1)
            package_.add("data/secret/test_group.yaml", fmt::format("max_score: {}\n", total_));
    }

    void write_metadata() {
        Limits most = source_.cases[0].settings->limits;
        for (const TestCase& test : source_.cases) {
            const Limits& own = test.settings->limits;
            package_.lose_if(own.time != most.time || own.memory != most.memory,
                             "limits by group or case: the most generous hold for all");
            most = {std::max(most.time, own.time), std::max(most.memory, own.memory),
                    std::max(most.output, own.output)};
        }
        std::vector<std::string> type{is_scored() ? "scoring" : "pass-fail"};
        if (problem_.checking.interactor) type.emplace_back("interactive");
        if (problem_.checking.passes > 1) type.emplace_back("multi-pass");
        const std::string hash = Hasher().field(problem_.name).field(problem_.title).hex();
        const auto in_mebibytes = [](Bytes size) { return (size.count + mebibytes(1).count - 1) >> 20U; };
        const double seconds = in_milliseconds(most.time) / 1000;
        std::string text = fmt::format(
            "problem_format_version: 2025-09\ntype: {}\nname: {}\nuuid: {}-{}-8{}-8{}-{}\nlimits:\n  "
            "time_limit: {}\n  time_resolution: {}\n  memory: {}\n  output: {}\n",
            yaml_list(type), yaml_quote(problem_.title), hash.substr(0, 8), hash.substr(8, 4),
            hash.substr(12, 3), hash.substr(15, 3), hash.substr(18, 12), seconds,
            most.time % 1s == 0s ? 1 : seconds, in_mebibytes(most.memory), in_mebibytes(most.output));
        if (problem_.checking.passes > 1)
            text += fmt::format("  validation_passes: {}\n", problem_.checking.passes);
        if (problem_.building.code_limit)
            text += fmt::format("  code: {}\n", problem_.building.code_limit->count >> 10U);
        std::vector<std::string> languages;
        for (const auto& name : problem_.building.allowed_languages)
            languages.push_back(name == "python" ? "python3" : name);
        package_.add("problem.yaml",
                     text + (languages.empty() ? "" : "languages: " + yaml_list(languages) + "\n"));
    }

    /// Adds a build script if one is needed, and returns the interpreter and the file to run.
    std::pair<std::string, std::string> add_scripted(const std::string& folder, const ProgramSource& source) {
        const auto files = source_.files_of(source);
        package_.add_below(folder, files);
        const std::string extension = extension_of(files[0].name);
        if (extension == ".py") return {"python3", files[0].name};
        if (!is_one_of(extension, ".c .cc .cpp .cxx"))
            throw UserError(source.name + " cannot be adapted to the Kattis protocol",
                            "that works for C, C++ and Python");
        const std::string compile = extension == ".c" ? "cc -O2" : "c++ -O2 -std=gnu++20";
        package_.add_below(folder, {{"build", Blob(fmt::format("#!/bin/sh\n{} -o program {} -lm\n", compile,
                                                               shell_quote("./" + files[0].name)))}});
        return {"env", "program"};
    }

    void write_validators() {
        for (const Tool& tool : problem_.validation.validators) {
            const std::string folder =
                "input_validators/" + plain_name(fs::path(tool.source.name).stem()) + "/";
            if (tool.protocol == Protocol::kattis) {
                add_program(folder, tool.source);
                continue;
            }
            const auto [interpreter, program] = add_scripted(folder, tool.source);
            package_.add_below(
                folder, {{"run", Blob(fmt::format(
                                     "#!/bin/sh\n{} \"$(dirname \"$0\")\"/{} \"$@\" && exit 42\nexit 43\n",
                                     interpreter, shell_quote(program)))}});
        }
        package_.lose_if(problem_.validation.validators.empty(),
                         "an input validator, which Kattis itself requires");
        if (problem_.checking.interactor && problem_.checking.checker)
            throw UserError("a Kattis package cannot have both an interactor and a checker",
                            "let the interactor give the verdict");
        const auto& tool =
            problem_.checking.interactor ? problem_.checking.interactor : problem_.checking.checker;
        if (!tool) return;
        if (tool->protocol == Protocol::kattis)
            return package_.add_below("output_validator/", source_.files_of(tool->source));
        package_.lose_if(true,
                         "the verdict WA for a part of the points, if the checker gives parts: there, that "
                         "is AC with a lower score");
        const auto [interpreter, program] = add_scripted("output_validator/", tool->source);
        std::string script =
            replace_all(testlib_as_kattis, "@ROLE@", problem_.checking.interactor ? "interactor" : "checker");
        script = replace_all(script, "@SCORE_FILE@",
                             tool->points == Tool::Points::absolute ? "score.txt" : "score_multiplier.txt");
        script = replace_all(replace_all(script, "@INTERPRETER@", interpreter), "@PROGRAM@",
                             "\"" + shell_quote(program) + "\"");
        package_.add_below("output_validator/", {{"run", Blob(script)}});
    }

    /// As one file if it is one, else as a folder. Returns its path.
    std::string add_program(const std::string& folder, const ProgramSource& source) {
        const auto files = source_.files_of(source);
        std::string base = folder.substr(0, folder.size() - 1);
        if (files.size() > 1) {
            package_.add_below(folder, files);
            return base;
        }
        package_.add_below(base, {{extension_of(files[0].name), files[0].content}});
        return package_.files.back().name;
    }

    void write_submissions() {
        if (problem_.reference) add_program("submissions/accepted/reference/", *problem_.reference);
        std::string rules;
        std::set<std::string> taken{"reference"};
        for (const Solution& solution : problem_.solutions) {
            const Expectation& expected = solution.expectations.at(0);
            const auto& verdicts = expected.first.empty() ? expected.required : expected.first;
            if (!solution.accepted &&
                (verdicts.empty() || !std::all_of(verdicts.begin(), verdicts.end(), is_failure) ||
                 verdicts[0] == Verdict::CE)) {
                package_.lose_if(true, "the solution " + solution.source.name +
                                           ", which is expected neither to pass nor to fail a case");
                continue;
            }
            std::string name = plain_name(fs::path(solution.source.name).stem());
            while (!taken.insert(name).second) name += "_";
            const std::string path = add_program(
                fmt::format("submissions/{}/{}/", solution.accepted ? "accepted" : "rejected", name),
                solution.source);
            if (solution.accepted) continue;
            std::set<std::string> required;
            for (const Verdict verdict : verdicts)
                required.insert(verdict == Verdict::WA || verdict == Verdict::TLE ? to_string(verdict)
                                                                                  : "RTE");
            rules += fmt::format("{}:\n  required: {}\n", path.substr(path.find('/') + 1),
                                 yaml_list({required.begin(), required.end()}));
            if (expected.score && is_scored())
                rules += fmt::format("  score: [{}, {}]\n", to_string(expected.score->first),
                                     to_string(expected.score->second));
        }
        if (!rules.empty()) package_.add("submissions/submissions.yaml", rules);
    }

    const Exportable& source_;
    const Problem& problem_;
    Package package_;
    std::vector<std::string> folders_;  ///< By group, from data/.
    int64_t total_ = 0;
};

}  // namespace

Package export_kattis(const Exportable& source) {
    return KattisWriter(source).write();
}

}  // namespace judge
