#include "second_look/home_hints.hpp"

#include "judging/judging.hpp"
#include "second_look/second_look.hpp"

namespace judge {

std::vector<Hint> home_hints(Worker& worker, const Suite& suite, const Sources& sources, StopRule rule,
                             const SubmissionResult& strict) {
    if (!is_failure(strict.verdict)) return {};
    // Skipping what is left of a lost group changes no score.
    const StopRule quickest = std::max(rule, StopRule::group);
    const auto judge = [&](const Variant& variant) {
        Judging judging(worker.session(), suite, strict.submission, variant.sources, quickest,
                        variant.leniency);
        return judge_in_turn(worker, suite, judging);
    };
    // The compiler or the runtime has already said that a library is missing.
    const SecondLookRules rules{.by_cause = {{HomeCause::missing_library, SecondLookPolicy::off}}};

    std::vector<Hint> hints;
    try {
        const auto better = take_second_look({sources}, strict, suite.problem.building, rules, judge);
        if (!better) return {};
        for (const HomeCause cause : better->look.causes) {
            hints.push_back({HintKind::works_at_home, {std::string(name_of(cause))}});
        }
    } catch (const Fault&) {
        return {};
    }
    return hints;
}

}  // namespace judge
