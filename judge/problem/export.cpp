#include "problem/export.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/yaml.hpp"

namespace judge {

std::vector<const TestCase*> Exportable::cases_of(size_t group) const {
    const auto by_group = [](const TestCase& test, size_t index) { return test.group < index; };
    std::vector<const TestCase*> found;
    for (auto test = std::lower_bound(cases.begin(), cases.end(), group, by_group);
         test != cases.end() && test->group == group; ++test)
        found.push_back(&*test);
    return found;
}

bool Exportable::has_legacy_scoring() const {
    return std::any_of(problem.groups.begin(), problem.groups.end(), [](const Group& group) {
        return group.points != 0 &&
               (group.scoring == Scoring::pooled || (group.stops_at_failure && group.cases.size() > 1));
    });
}

bool Exportable::any_case(const std::function<bool(const CaseSettings&)>& holds) const {
    return std::any_of(cases.begin(), cases.end(),
                       [&](const TestCase& test) { return holds(*test.settings); });
}

void Package::add_below(const std::string& folder, const std::vector<NamedBlob>& more) {
    for (const auto& file : more)
        files.push_back({folder + file.name, file.content,
                         file.executable || file.name == "run" || file.name == "build"});
}

void Package::lose_if(bool is_lost, const std::string& what) {
    if (is_lost && std::count(losses.begin(), losses.end(), what) == 0) losses.push_back(what);
}

void lose_common_features(const Exportable& source, Package& package) {
    const Problem& problem = source.problem;
    package.lose_if(problem.description != nullptr,
                    "the input description: the cases are written out, and nothing validates them");
    package.lose_if(!problem.building.drivers.empty(),
                    "drivers: submissions will not build until you add them in that judge's way");
    package.lose_if(!problem.building.include_folders.empty(),
                    "include folders: submissions cannot use their headers");
    package.lose_if(!problem.building.languages.empty(), "flags and limits by language");
    package.lose_if(source.any_case([](const CaseSettings& settings) {
        return settings.limits.processes > 1 || settings.limits.static_arrays_in_full;
    }),
                    "the limits 'processes' and 'static_arrays'");
}

std::string yaml_list(const std::vector<std::string>& words) {
    std::vector<std::string> quoted;
    std::transform(words.begin(), words.end(), std::back_inserter(quoted), yaml_quote);
    return "[" + join(quoted, ", ") + "]";
}

}  // namespace judge
