// An autograder: the judge itself, and the problem as a judge.yaml whose cases are all written out.
#include <fmt/format.h>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "problem/export.hpp"

namespace judge {

extern const char* const gradescope_setup;
extern const char* const gradescope_run;

namespace {

std::string settings_yaml(const CaseSettings& settings) {
    const auto& [time, memory, output, processes, in_full] = settings.limits;
    const Comparison& comparison = settings.comparison;
    std::string compare = fmt::format(
        "mode: {}, ignore_case: {}",
        std::array{"tokens", "lines", "exact"}[static_cast<size_t>(comparison.mode)], comparison.ignore_case);
    if (comparison.absolute) compare += fmt::format(", absolute: {}", *comparison.absolute);
    if (comparison.relative) compare += fmt::format(", relative: {}", *comparison.relative);
    return fmt::format(
        "limits: {{time: {}ms, memory: {}KiB, output: {}KiB, processes: {}, static_arrays: {}}}, compare: "
        "{{{}}}, "
        "visible: {}, weight: {}, program_args: {}, checker_args: {}",
        in_milliseconds(time), memory.count >> 10U, std::max<uint64_t>(1, output.count >> 10U), processes,
        in_full ? "full" : "touched", compare, settings.visible, settings.weight.ratio(),
        yaml_list(settings.program_args), yaml_list(settings.checker_args));
}

std::string groups_yaml(const Exportable& source, Package& package) {
    const auto& groups = source.problem.groups;
    const auto name_of = [&](size_t index) {
        return groups[index].name.empty() ? "cases" : groups[index].name;
    };
    std::string text = "groups:\n";
    for (size_t index = 0; index < groups.size(); ++index) {
        std::vector<std::string> required;
        std::transform(groups[index].depends.begin(), groups[index].depends.end(),
                       std::back_inserter(required), name_of);
        text +=
            fmt::format("  - name: {}\n    points: {}\n    scoring: {}\n    depends: {}\n    cases:\n",
                        yaml_quote(name_of(index)), groups[index].points.ratio(),
                        std::array{"all", "each", "best", "each"}[static_cast<size_t>(groups[index].scoring)],
                        yaml_list(required));
        for (const TestCase* test : source.cases_of(index)) {
            const std::string base = fmt::format("data/{}", test - source.cases.data() + 1);
            const bool is_prefixed = test->name.starts_with(name_of(index) + "/");
            package.add_below("problem/" + base, {{".in", test->input}, {".ans", test->answer}});
            package.add_below("problem/" + base + ".files/", test->settings->extra_files);
            text +=
                fmt::format("      - {{name: {}, files: {}.in, {}{}}}\n",
                            yaml_quote(test->name.substr(is_prefixed ? name_of(index).size() + 1 : 0)), base,
                            settings_yaml(*test->settings),
                            test->settings->extra_files.empty() ? "" : ", extra_files: " + base + ".files");
        }
    }
    return text;
}

std::string programs_yaml(const Exportable& source, Package& package) {
    const Problem& problem = source.problem;
    std::string text;
    for (const auto& [role, tool] :
         {std::pair{"checker", &problem.checking.checker}, {"interactor", &problem.checking.interactor}}) {
        if (!*tool) continue;
        package.add_below(fmt::format("problem/{}/", role), source.files_of((*tool)->source));
        text +=
            fmt::format("{0}: {{source: {0}, protocol: {1}, points: {2}}}\n", role,
                        (*tool)->protocol == Protocol::kattis ? "kattis" : "testlib",
                        std::array{"fraction", "absolute", "percent"}[static_cast<size_t>((*tool)->points)]);
    }
    std::vector<std::string> drivers;
    for (const auto& [language, driver] : problem.building.drivers) {
        if (driver.candidate_name.empty())
            throw UserError("a package's included files cannot be exported for Gradescope",
                            "describe them as 'drivers' in a judge.yaml");
        const std::string folder = "drivers/" + language + "/";
        package.add_below("problem/" + folder, driver.files);
        drivers.push_back(yaml_quote(language) + ": " + yaml_list({folder + driver.entry, folder}));
    }
    std::vector<std::string> includes;
    for (const auto& folder : problem.building.include_folders) {
        includes.push_back(fmt::format("include/{}", includes.size() + 1));
        for (const auto& file : list_files_below(folder))
            package.files.push_back(
                {"problem" / (includes.back() / file.lexically_relative(folder)), Blob::of_file(file)});
    }
    std::vector<std::string> languages;
    for (const auto& [name, settings] : problem.building.languages) {
        std::vector<std::string> keys;
        if (settings.flags) keys.push_back("flags: " + yaml_list(*settings.flags));
        if (settings.time_multiplier)
            keys.push_back(fmt::format("time_multiplier: {}", *settings.time_multiplier));
        if (settings.extra_memory)
            keys.push_back(fmt::format("extra_memory: {}KiB", settings.extra_memory->count >> 10U));
        languages.push_back(yaml_quote(name) + ": {" + join(keys, ", ") + "}");
    }
    return text + fmt::format("drivers: {{{}}}\ninclude: {}\nlanguages: {{{}}}\n", join(drivers, ", "),
                              yaml_list(includes), join(languages, ", "));
}

}  // namespace

Package export_gradescope(const Exportable& source, const std::vector<NamedBlob>& runtime,
                          const std::string& launcher) {
    const Problem& problem = source.problem;
    Package package;
    package.lose_if(problem.description != nullptr,
                    "the input description: students get no shrunk counterexample");
    package.lose_if(problem.building.drivers.empty() && !problem.building.allowed_languages.empty(),
                    "the list of allowed languages");
    package.lose_if(problem.building.code_limit.has_value(), "the limit on the size of the source");
    std::string text =
        fmt::format("title: {}\npasses: {}\n", yaml_quote(problem.title), problem.checking.passes) +
        programs_yaml(source, package);
    if (!problem.streams.input.empty() || !problem.streams.output.empty())
        text += fmt::format("io: {{input: {}, output: {}}}\n", yaml_quote(problem.streams.input),
                            yaml_quote(problem.streams.output));
    text += groups_yaml(source, package);
    package.add("problem/judge.yaml", text);
    package.add("assignment.yaml",
                fmt::format("problems:\n  - {{problem: problem, name: {}}}\n", yaml_quote(problem.name)));
    package.files.push_back({"setup.sh", Blob(gradescope_setup), true});
    package.files.push_back(
        {"run_autograder", Blob(replace_all(gradescope_run, "@LAUNCHER@", launcher)), true});
    package.add_below("judge/", runtime);
    return package;
}

}  // namespace judge
