#include "problem/load.hpp"
#include "problem/reading.hpp"

namespace judge {

void edit_settings(Problem& problem, const std::function<void(CaseSettings&)>& edit) {
    std::map<SharedSettings, SharedSettings> replacements;
    const auto replace = [&](SharedSettings& settings) {
        SharedSettings& replacement = replacements[settings];
        if (!replacement) {
            CaseSettings copy = *settings;
            edit(copy);
            replacement = shared_settings(std::move(copy));
        }
        settings = replacement;
    };
    replace(problem.defaults);
    for (Group& group : problem.groups) {
        for (CaseSource& source : group.cases) replace(source.settings);
    }
}

}  // namespace judge
