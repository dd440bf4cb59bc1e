#include <fmt/format.h>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "engine/verify.hpp"
#include "input/validate.hpp"

namespace judge {
namespace {

Check warning(const char* name, const Diagnostic& origin, std::string message, std::string hint) {
    return {name, Check::Status::warning, {origin.file, origin.line, std::move(message), std::move(hint)}};
}

void find_duplicates(const Suite& suite, std::vector<Check>& found) {
    std::map<std::string, const TestCase*> first;
    for (const TestCase& test : suite.cases) {
        // Entries are drawn independently, so that adding one changes no other; tiny inputs may then meet.
        if (test.source->generated) continue;
        // Other formats share a case between groups by repeating it.
        const std::string scope =
            suite.problem.origin.file.empty() ? fmt::format("{} {}", test.group, test.settings->visible) : "";
        TestCase unscored = test;
        unscored.points = 0;
        const auto [place, is_new] = first.try_emplace(scope + fingerprint(suite, unscored), &test);
        if (is_new) continue;
        found.push_back(warning("duplicates", test.source->origin,
                                fmt::format("case {} is a duplicate of {}", test.name, place->second->name),
                                "remove one; with 'depends', a group builds on another's cases"));
    }
}

void find_unreached_bounds(const Suite& suite, std::vector<Check>& found) {
    if (!suite.problem.description) return;
    const input::Description& description = *suite.problem.description;
    input::BoundsReached reached(description);
    for (const TestCase& test : suite.cases)
        input::validate(description, test.input.text(), nullptr, &reached);
    for (const Diagnostic& bound : reached.unreached(description.block))
        found.push_back({"bounds", Check::Status::warning, bound});
}

void find_dominant_answers(const Suite& suite, std::vector<Check>& found) {
    constexpr size_t fewest_cases = 5;
    std::vector<std::map<std::string, std::vector<const TestCase*>>> answers(suite.problem.groups.size());
    std::vector<size_t> sizes(answers.size());
    for (const TestCase& test : suite.cases) {
        ++sizes[test.group];
        if (test.answer.size() > 0) answers[test.group][test.answer.digest()].push_back(&test);
    }
    for (size_t group = 0; group < answers.size(); ++group) {
        for (const auto& [digest, alike] : answers[group]) {
            if (sizes[group] < fewest_cases || 5 * alike.size() < 4 * sizes[group]) continue;
            const std::string& name = suite.problem.groups[group].name;
            const std::string answer = abbreviate(trim(alike[0]->answer.read(0, 100)), 40);
            found.push_back(
                warning("answers", alike[0]->source->origin,
                        fmt::format("one answer dominates: {} of the {} cases{} have {}", alike.size(),
                                    sizes[group], name.empty() ? "" : " of " + name, yaml_quote(answer)),
                        fmt::format("add cases with another, as in {{random: 5, answer: {{not: {}}}}}",
                                    yaml_quote(answer))));
        }
    }
}

}  // namespace

std::vector<Check> find_weaknesses(const Suite& suite) {
    std::vector<Check> found;
    find_duplicates(suite, found);
    find_unreached_bounds(suite, found);
    if (!suite.interactor) find_dominant_answers(suite, found);
    return found;
}

}  // namespace judge
