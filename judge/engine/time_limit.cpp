#include "engine/time_limit.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/judging.hpp"
#include "problem/load.hpp"

namespace judge {
namespace {

constexpr Duration longest_timed_run = 60s;

void set_time_limit(Suite& suite, Duration time) {
    edit_settings(suite.problem, [&](CaseSettings& settings) { settings.limits.time = time; });
    for (TestCase& test : suite.cases) test.settings = test.source->settings;
}

Duration slowest_case(Session& session, const Suite& suite, std::deque<Judging>& judgings) {
    Duration slowest{};
    for (const SubmissionResult& result : judge_all(session, suite, judgings)) {
        if (result.verdict == Verdict::JE) {
            throw Fault(
                fmt::format("cannot derive the time limit from {}: {}", result.submission, result.cause()));
        }
        for (const CaseResult& one : result.cases) {
            if (one.verdict != Verdict::TLE) slowest = std::max(slowest, one.cpu);
        }
    }
    return slowest;
}

}  // namespace

void derive_time_limit(Session& session, Suite& suite) {
    set_time_limit(suite, longest_timed_run);
    std::deque<Judging> judgings;
    Hasher hasher;
    for (const Solution& solution : suite.problem.solutions) {
        if (!solution.bounds_time_limit ||
            !session.toolchain().why_unavailable(solution.source, suite.problem).empty())
            continue;
        const Judging& judging =
            judgings.emplace_back(session, suite, solution.source, StopRule::never, Role::reference);
        hasher.field(session.toolchain().key_of(judging.sources(), suite.problem));
    }
    if (judgings.empty()) {
        throw UserError(
            fmt::format(
                "{} states no time limit, and has no accepted solution that runs here to derive one from",
                suite.problem.name),
            "give --time-limit, or set limits.time_limit in problem.yaml");
    }
    for (const TestCase& test : suite.cases) hasher.field(fingerprint(suite, test));
    const std::string key = hasher.field("slowest").hex();
    auto stored = session.store().find(key);
    if (!stored)
        stored =
            session.store().put(key, Blob(std::to_string(slowest_case(session, suite, judgings).count())));

    const auto [multiplier, resolution] = suite.problem.derived_time_limit.value();
    const Duration needed = scaled(Duration(parse_integer(stored->text()).value()), multiplier);
    set_time_limit(suite, std::max<int64_t>(1, (needed + resolution - 1us) / resolution) * resolution);
}

}  // namespace judge
