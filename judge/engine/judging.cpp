#include "engine/judging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/judge_case.hpp"

namespace judge {
namespace {

constexpr size_t no_failure = std::numeric_limits<size_t>::max();

/// Why the problem will not take such a program, or "".
std::string objection(const Problem& problem, const Sources& sources) {
    const auto& allowed = problem.building.allowed_languages;
    if (!allowed.empty() && std::count(allowed.begin(), allowed.end(), sources.language->name) == 0) {
        return fmt::format("this problem takes {}, not {}", join(allowed, " or "), sources.language->name);
    }
    if (problem.building.code_limit && sources.own_size > *problem.building.code_limit)
        return "the source is larger than " + to_string(*problem.building.code_limit);
    return "";
}

}  // namespace

Judging::Judging(Session& session, const Suite& suite, const ProgramSource& source, StopRule rule, Role role)
    : suite_(suite),
      rule_(rule),
      sources_(gather_sources(session.toolchain().languages(), source, role, suite.problem)),
      result_{.submission = source.name, .problem = suite.problem.name, .language = sources_.language->name},
      first_failure_(suite.problem.groups.size(), no_failure) {
    result_.cases.resize(suite.cases.size());
}

void Judging::build(Worker& worker) {
    if (program_ || result_.verdict != Verdict::AC) return;
    try {
        Build build{nullptr, objection(suite_.problem, sources_)};
        if (build.errors.empty()) build = worker.build(result_.submission, sources_, suite_.problem);
        program_ = build.program;
        if (program_) return;
        result_.verdict = Verdict::CE;
        result_.message = abbreviate(trim(build.errors), 6000);
    } catch (const std::exception& fault) {
        result_.verdict = Verdict::JE;
        result_.message = fault.what();
    }
}

void Judging::recall_compile_error(const std::string& message) {
    result_.verdict = Verdict::CE;
    result_.message = message;
}

bool Judging::needs(size_t index) const {
    const std::lock_guard lock(mutex_);
    const size_t group = suite_.cases[index].group;
    const Group& rules = suite_.problem.groups[group];
    if (result_.verdict != Verdict::AC) return false;
    if (rule_ == StopRule::submission)
        return index <= *std::min_element(first_failure_.begin(), first_failure_.end());
    if (rule_ == StopRule::group && rules.scoring == Scoring::all && index > first_failure_[group] &&
        result_.cases[first_failure_[group]].credit == 0)
        return false;
    if (rules.stops_at_failure && index > first_failure_[group]) return false;
    // A group that was skipped has not been passed either.
    std::vector<bool> blocked(rules.depends.empty() ? 0 : group + 1);
    for (size_t later = 0; later < blocked.size(); ++later) {
        for (const size_t earlier : suite_.problem.groups[later].depends)
            blocked[later] = blocked[later] || blocked[earlier] || first_failure_[earlier] != no_failure;
    }
    return blocked.empty() || !blocked.back();
}

void Judging::run(Worker& worker, size_t index) {
    if (needs(index)) record(index, judge_case(worker, suite_, *program_, suite_.cases[index]));
}

void Judging::record(size_t index, CaseResult result) {
    const std::lock_guard lock(mutex_);
    size_t& first = first_failure_[suite_.cases[index].group];
    if (result.verdict != Verdict::AC) first = std::min(first, index);
    result_.cases[index] = std::move(result);
}

SubmissionResult Judging::finish() {
    for (size_t i = 0; i < suite_.cases.size(); ++i) {
        CaseResult& result = result_.cases[i];
        if (!needs(i)) result = {};  // It ran only because it started before the failure was known.
        result.name = suite_.cases[i].name;
        result.group = suite_.cases[i].group;
        result.visible = suite_.cases[i].settings->visible;
    }
    SubmissionResult scored = result_;
    score_submission(suite_.problem, suite_.cases, scored);
    if (result_.verdict != Verdict::AC) {
        scored.verdict = result_.verdict;
        if (scored.verdict == Verdict::JE) scored.score.reset();
        scored.cases.clear();
    }
    return scored;
}

std::vector<SubmissionResult> judge_all(Session& session, const Suite& suite, std::deque<Judging>& judgings) {
    for (const Judging& judging : judgings) session.toolchain().expect(judging.sources(), suite.problem);
    session.for_each("compiling", judgings.size(),
                     [&](Worker& worker, size_t i) { judgings[i].build(worker); });
    const size_t cases = suite.cases.size();
    session.for_each("judging", judgings.size() * cases,
                     [&](Worker& worker, size_t i) { judgings[i / cases].run(worker, i % cases); });
    std::vector<SubmissionResult> results;
    for (Judging& judging : judgings) results.push_back(judging.finish());
    return results;
}

SubmissionResult judge_error(const std::string& submission, const Problem& problem,
                             const std::string& cause) {
    return {.submission = submission,
            .problem = problem.name,
            .verdict = Verdict::JE,
            .max_score = total_points(problem),
            .message = cause};
}

}  // namespace judge
