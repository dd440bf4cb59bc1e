#include "engine/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "engine/execute.hpp"
#include "engine/judge_case.hpp"
#include "input/generate.hpp"
#include "input/shrink.hpp"

namespace judge {
namespace {

constexpr size_t short_input = 2000;

/// Most bugs show on tiny inputs, so most draws stay tiny. 0 is no cap.
int64_t size_cap_at(size_t index) {
    const auto i = static_cast<int64_t>(index);
    if (i < 64) return 1 + i / 8;
    if (i > 300 && i % 64 == 0) return 0;
    if (i % 4 == 0) return int64_t{8} << (i / 4 % std::min<int64_t>(8, 1 + i / 100));
    return 2 + i % 7;
}

/// An exit code or signal, without what the sandbox adds to the message.
std::string_view manner_of(const CaseResult& result) {
    return result.verdict == Verdict::RE
               ? std::string_view(result.message).substr(0, result.message.find(';'))
               : "";
}

/// The first place in the program's own files that a sanitizer's report names.
std::string find_crash_site(const std::string& report, const Sources& sources) {
    std::string cause;
    for (const auto line : split(report, '\n')) {
        for (const std::string_view lead : {"runtime error: ", "AddressSanitizer: ", "Assertion "}) {
            const size_t start = line.find(lead);
            if (start == std::string_view::npos || !cause.empty()) continue;
            cause = line.substr(lead == "Assertion " ? start : start + lead.size());
            cause = cause.substr(0, std::min(cause.find(" on address"), cause.find(" on unknown address")));
        }
        for (const auto& file : sources.files) {
            const std::string name = fs::path(file.name).filename().string() + ":";
            const size_t start = line.find(name);
            if (start == std::string_view::npos ||
                (start > 0 && line[start - 1] != '/' && line[start - 1] != ' '))
                continue;
            const auto rest = line.substr(start + name.size());
            const auto number = rest.substr(0, rest.find_first_not_of("0123456789"));
            if (!number.empty() && !cause.empty())
                return fmt::format("{}:{}: {}", file.name, number, abbreviate(cause, 200));
        }
    }
    return "";
}

std::string locate_crash(Worker& worker, const Suite& suite, const Sources& sources,
                         const TestCase& test) try {
    const Build build = worker.build("", sources, suite.problem, Flavor::sanitized);
    if (!build.program) return "";
    const Limits roomy{.time = 5 * test.settings->limits.time,
                       .memory = test.settings->limits.memory + mebibytes(1024)};
    const RunResult result =
        execute(worker, suite.problem, build.program->command(roomy, test.settings->program_args), test,
                test.input, false);
    return find_crash_site(result.errors(), sources);
} catch (const Fault&) {
    return "";  // The sanitizers' libraries are optional.
}

std::optional<FailedCase> first_failing(
    Session& session, size_t count,
    const std::function<std::optional<FailedCase>(Worker&, size_t)>& attempt) {
    std::mutex mutex;
    std::atomic<size_t> lowest = count;
    std::optional<FailedCase> found;
    session.for_each("searching", count, [&](Worker& worker, size_t index) {
        auto failed = index < lowest ? attempt(worker, index) : std::nullopt;
        const std::lock_guard lock(mutex);
        if (!failed || index > lowest) return;
        lowest = index;
        found = std::move(failed);
    });
    return found;
}

}  // namespace

bool can_search(const Suite& suite) {
    return suite.problem.description && (suite.reference || suite.interactor);
}

std::optional<TestCase> CasePool::case_of(Worker& worker, const std::string& input, const TestCase& like) {
    TestCase test{.input = Blob(input), .settings = like.settings, .points = like.points};
    const bool is_kept = input.size() <= short_input && test.settings->program_args.empty() &&
                         test.settings->extra_files.empty();
    std::unique_lock lock(mutex_);
    const auto known = is_kept ? answers_.find(input) : answers_.end();
    std::optional<Blob> answer;
    if (known != answers_.end()) {
        answer = known->second;
    } else {
        lock.unlock();
        const bool has_answers = !suite_.interactor && suite_.problem.checking.passes == 1;
        if (!validate_input(worker, suite_, nullptr, test))
            answer = has_answers ? run_reference(worker, suite_, test) : Blob();
        lock.lock();
        if (is_kept && answers_.size() < 20'000 && (!answer || answer->size() <= short_input))
            answers_.emplace(input, answer);
    }
    if (!answer) return std::nullopt;
    test.answer = *answer;
    return test;
}

std::optional<TestCase> CasePool::at(Worker& worker, size_t index) {
    const std::string input = input::generate(
        *suite_.problem.description,
        {.seed = seed_, .index = static_cast<int64_t>(index), .size_cap = size_cap_at(index)});
    {
        const std::lock_guard lock(mutex_);
        size_t& first = first_index_.try_emplace(std::hash<std::string>()(input), index).first->second;
        if (first < index) return std::nullopt;
        first = index;
        last_new_index_ = std::max(last_new_index_, index);
    }
    return case_of(worker, input,
                   {.settings = suite_.problem.defaults, .points = suite_.cases.back().points});
}

bool CasePool::is_exhausted(size_t index) {
    const std::lock_guard lock(mutex_);
    return index > 2 * last_new_index_ + 5000;
}

std::optional<FailedCase> try_case(Worker& worker, const Suite& suite, const Program& program,
                                   const TestCase& test) {
    Blob output;
    CaseResult result = judge_case(worker, suite, program, test, &output);
    if (result.verdict == Verdict::JE)
        throw Fault(result.message +
                    "\n  input: " + printable_line(abbreviate(test.input.read(0, 300), 200)));
    if (result.verdict == Verdict::AC) return std::nullopt;
    return FailedCase{test, std::move(result), output};
}

std::optional<FailedCase> search_pool(Worker& worker, const Suite& suite, const Program& program,
                                      CasePool& pool, size_t first, size_t last, Deadline deadline,
                                      size_t& tried) {
    for (size_t index = first; index < last && Clock::now() < deadline && !pool.is_exhausted(index);
         ++index) {
        throw_if_interrupted();
        const auto test = pool.at(worker, index);
        if (!test) continue;
        ++tried;
        if (auto failed = try_case(worker, suite, program, *test)) return failed;
    }
    return std::nullopt;
}

FailedCase shrink_failure(Worker& worker, const Suite& suite, const Program& program, CasePool& pool,
                          FailedCase failed, Deadline deadline,
                          const std::function<bool(const TestCase&)>& is_allowed) {
    // A short input that runs out of time usually loops for ever, which shows well before the limit.
    const Duration limit = failed.test.settings->limits.time;
    const bool hurried =
        failed.result.verdict == Verdict::TLE && failed.test.input.size() <= short_input && limit > 200ms;
    const TestCase like =
        hurried ? with_time_limit(failed.test, std::max<Duration>(100ms, limit / 10)) : failed.test;
    FailedCase best = failed;
    const auto still_fails = [&](const std::string& input) {
        const auto test = pool.case_of(worker, input, like);
        if (!test || (is_allowed && !is_allowed(*test))) return false;
        auto again = try_case(worker, suite, program, *test);
        if (!again || again->result.verdict != failed.result.verdict ||
            manner_of(again->result) != manner_of(failed.result))
            return false;
        best = std::move(*again);
        return true;
    };
    input::shrink(*suite.problem.description, failed.test.input.text(), still_fails, deadline);
    if (!hurried || best.test.settings == failed.test.settings) return best;
    const auto confirmed = try_case(worker, suite, program, with_time_limit(best.test, limit));
    return confirmed && confirmed->result.verdict == Verdict::TLE ? *confirmed : failed;
}

Counterexample describe_counterexample(Worker& worker, const Suite& suite, const Sources& sources,
                                       const FailedCase& failed) {
    constexpr size_t longest_output = 65536;
    const CaseResult& result = failed.result;
    Counterexample example{failed.test.input.text(),
                           failed.test.answer.read(0, longest_output),
                           failed.output.read(0, longest_output),
                           result.verdict,
                           result.message,
                           result.hint,
                           result.evidence->errors,
                           result.evidence->dialogue};
    if (result.verdict == Verdict::RE && !sources.language->sanitize.empty())
        example.crash_site = locate_crash(worker, suite, sources, failed.test);
    return example;
}

StressOutcome stress(Session& session, const Suite& suite, const Program& program, uint64_t seed,
                     Duration time) {
    const Deadline start = Clock::now();
    CasePool pool(suite, seed);
    StressOutcome outcome;
    std::atomic<size_t> tried = 0;
    size_t next = 0;
    const auto search_until = [&](size_t last, Deadline deadline) {
        while (can_search(suite) && !outcome.failure && next < last && Clock::now() < deadline &&
               !pool.is_exhausted(next)) {
            const size_t batch = std::min<size_t>(last - next, 1000);
            outcome.failure = first_failing(session, batch, [&](Worker& worker, size_t i) {
                size_t count = 0;
                auto failed =
                    search_pool(worker, suite, program, pool, next + i, next + i + 1, deadline, count);
                tried += count;
                return failed;
            });
            next += batch;
        }
    };
    search_until(300, start + time / 4);
    if (!outcome.failure) {
        std::vector<const TestCase*> by_size;
        for (const TestCase& test : suite.cases) by_size.push_back(&test);
        std::stable_sort(by_size.begin(), by_size.end(), [](const TestCase* a, const TestCase* b) {
            return a->input.size() < b->input.size();
        });
        outcome.failure = first_failing(session, by_size.size(),
                                        [&](Worker& worker, size_t i) -> std::optional<FailedCase> {
                                            if (Clock::now() > start + time) return std::nullopt;
                                            ++tried;
                                            return try_case(worker, suite, program, *by_size[i]);
                                        });
    }
    search_until(std::numeric_limits<size_t>::max(), start + time);
    outcome.tried = tried;
    if (!outcome.failure) return outcome;
    outcome.size_before = outcome.failure->test.input.size();
    if (can_search(suite))
        outcome.failure =
            shrink_failure(session.worker(), suite, program, pool, *outcome.failure, Clock::now() + time);
    return outcome;
}

}  // namespace judge
