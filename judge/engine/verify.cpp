#include "engine/verify.hpp"

#include <fmt/format.h>

#include <ctime>
#include <thread>

#include "base/text.hpp"
#include "engine/inputs.hpp"
#include "engine/judging.hpp"
#include "problem/load.hpp"
#include "problem/lock.hpp"

namespace judge {
namespace {

using Status = Check::Status;

/// The least work that still decides every expectation.
StopRule stop_rule_for(const Solution& solution) {
    StopRule rule = StopRule::submission;
    for (const Expectation& expected : solution.expectations) {
        if (!expected.permitted.empty() || !expected.required.empty() || !expected.message.empty())
            return StopRule::never;
        if (expected.score || expected.partial || !expected.scope.empty()) rule = StopRule::group;
    }
    return rule;
}

Duration slowest_time(const SubmissionResult& result) {
    Duration slowest{};
    for (const CaseResult& one : result.cases) slowest = std::max(slowest, one.cpu);
    return slowest;
}

/// The case that comes nearest to its time limit.
const CaseResult& tightest_case(const SubmissionResult& result) {
    const auto share = [](const CaseResult& one) {
        return in_milliseconds(one.cpu) / std::max(1.0, in_milliseconds(one.time_limit));
    };
    return *std::max_element(result.cases.begin(), result.cases.end(),
                             [&](const CaseResult& a, const CaseResult& b) { return share(a) < share(b); });
}

class Verifier {
public:
    Verifier(Session& session, Verification& verification)
        : session_(session), checks_(verification.checks) {}

    void run(const fs::path& path, bool update_lock) {
        Problem problem;
        attempt("description", Status::invalid,
                [&] { problem = load_problem(path, session_.store().scratch()); });
        if (!checks_.empty()) return;
        file_ = problem.origin.file.empty() ? path : problem.origin.file;
        for (const auto& note : problem.origin.notes) add("package", Status::skipped, note);

        attempt("cases", Status::failed,
                [&] { suite_ = prepare_suite(session_, std::move(problem), Preparation::searches); });
        if (!suite_) return;
        const std::time_t generated_at = std::time(nullptr);
        const bool validated = suite_->problem.description || !suite_->validators.empty();
        add("cases", Status::passed,
            count_of(suite_->cases.size(), "case") +
                (validated ? ", all valid" : ", with nothing to validate them"));

        attempt("solutions", Status::failed, [&] { check_solutions(); });
        if (suite_->checker || suite_->interactor)
            attempt("checker", Status::failed, [&] { add(probe_checker(session_, *suite_, right_.get())); });
        for (const ValidatorTest& test : suite_->problem.validation.tests)
            attempt(test.source.names[0], Status::failed,
                    [&] { add(run_validator_test(session_.worker(), *suite_, test)); });
        attempt("generators", Status::failed, [&] { check_generators(generated_at); });
        attempt("lock", Status::failed, [&] { check_lock(update_lock); });
        for (Check& weakness : find_weaknesses(*suite_)) add(std::move(weakness));
    }

private:
    void add(Check check) {
        if (check.detail.file.empty()) check.detail.file = file_;
        checks_.push_back(std::move(check));
    }

    void add(const std::string& name, Status status, std::string message, std::string hint = {}) {
        add({name, status, {"", 0, std::move(message), std::move(hint)}});
    }

    void attempt(const std::string& name, Status on_mistake, const std::function<void()>& step) try {
        step();
    } catch (const UserError& error) {
        for (const Diagnostic& mistake : error.diagnostics()) add({name, on_mistake, mistake});
    } catch (const MissingToolchain& fault) {
        add(name, Status::error, fault.what());
    } catch (const HelperLost& fault) {
        add(name, Status::error, fault.what());
    } catch (const Fault& fault) {
        add(name, Status::failed, fault.what());
    } catch (const std::exception& fault) {
        add(name, Status::error, fault.what());
    }

    void check_solutions() {
        const Problem& problem = suite_->problem;
        std::vector<Solution> solutions = problem.solutions;
        if (problem.reference)
            solutions.insert(solutions.begin(), {*problem.reference, {}, {{.first = {Verdict::AC}}}, true});
        std::deque<Judging> judgings;
        std::vector<std::pair<std::string, const Solution*>> judged;
        for (const Solution& solution : solutions) {
            const std::string name =
                problem.reference && &solution == solutions.data() ? "reference" : solution.source.name;
            attempt(name, Status::failed, [&] {
                if (const auto why = session_.toolchain().why_unavailable(solution.source, problem);
                    !why.empty())
                    return add(name, Status::skipped, why);
                judgings.emplace_back(session_, *suite_, solution.source, stop_rule_for(solution),
                                      Role::reference);
                judged.emplace_back(name, &solution);
            });
        }

        const auto results = judge_all(session_, *suite_, judgings);
        std::vector<const SubmissionResult*> accepted;
        for (size_t i = 0; i < results.size(); ++i) {
            const auto& [name, solution] = judged[i];
            Check check{name, Status::passed, solution->origin};
            check.detail.message = to_string(results[i].verdict) + ", as expected";
            for (const Expectation& expectation : solution->expectations) {
                const auto shortfall = check_expectation(expectation, results[i]);
                if (!shortfall || check.status != Status::passed) continue;
                check.status = Status::failed;
                check.detail.message = *shortfall;
            }
            add(std::move(check));
            if (!solution->accepted || results[i].verdict != Verdict::AC) continue;
            accepted.push_back(&results[i]);
            if (!right_) right_ = judgings[i].program();
        }
        if (!accepted.empty()) check_time_limit(accepted);
        if (solutions.empty())
            add("solutions", Status::skipped, "there is no reference or solution to check the answers with");
    }

    /// Of the reference, or else of the fastest accepted solution.
    void check_time_limit(const std::vector<const SubmissionResult*>& accepted) {
        const auto [fastest, slowest] =
            std::minmax_element(accepted.begin(), accepted.end(),
                                [](auto* a, auto* b) { return slowest_time(*a) < slowest_time(*b); });
        const SubmissionResult& model = suite_->problem.reference ? *accepted[0] : **fastest;
        const CaseResult& tightest = tightest_case(model);
        const Duration wanted = std::max(3 * slowest_time(model), 2 * slowest_time(**slowest));
        const Duration step = wanted < 1s ? 100ms : 500ms;
        const std::string suggestion = to_string((wanted / step + 1) * step);
        const std::string took =
            fmt::format("{} takes {} of {} on {}", fs::path(model.submission).filename().string(),
                        to_string(tightest.cpu), to_string(tightest.time_limit), tightest.name);
        if (2 * tightest.cpu <= tightest.time_limit)
            return add("time limit", Status::passed,
                       fmt::format("{}; the suggested limit is {} or more", took, suggestion));
        add("time limit", Status::failed, took + ", which leaves no safe margin",
            "it should take at most half; the suggested limit is " + suggestion);
    }

    void check_generators(std::time_t generated_at) {
        std::vector<const TestCase*> generated;
        for (const TestCase& test : suite_->cases) {
            if (test.source->kind == CaseSource::Kind::generator) generated.push_back(&test);
        }
        if (generated.empty()) return;
        // One that is seeded by the clock repeats itself within a second.
        while (std::time(nullptr) == generated_at) std::this_thread::sleep_for(20ms);
        std::vector<char> differs(generated.size());
        session_.for_each("generating", generated.size(), [&](Worker& worker, size_t i) {
            differs[i] =
                run_generator(worker, *suite_, *generated[i]->source).digest() != generated[i]->input.digest()
                    ? 1
                    : 0;
        });
        for (size_t i = 0; i < generated.size(); ++i) {
            if (differs[i] == 0) continue;
            const CaseSource& source = *generated[i]->source;
            add({"generators",
                 Status::failed,
                 {source.origin.file, source.origin.line,
                  fmt::format("{} is not deterministic: it gave case {} two different inputs",
                              source.generator.name, generated[i]->name),
                  "seed it from its arguments, not from the clock"}});
        }
        if (std::count(differs.begin(), differs.end(), 1) == 0)
            add("generators", Status::passed,
                count_of(generated.size(), "case") + " came out the same again");
    }

    void check_lock(bool update) {
        const fs::path file = lock_file_of(suite_->problem);
        if (update) {
            const bool is_sound = Verification{"", checks_}.worst() < Status::failed;
            if (file.empty() || !is_sound)
                return add(
                    "lock", Status::skipped,
                    file.empty() ? "an archive has no lock file" : "not written, since a check failed");
            write_lock(file, suite_->cases);
            return add("lock", Status::passed, "wrote " + file.string());
        }
        if (!fs::exists(file)) return;
        const auto differences = compare_with_lock(file, suite_->cases);
        if (differences.empty())
            return add("lock", Status::passed, "the data matches " + file.filename().string());
        add({"lock",
             Status::failed,
             {file, 0, "the data differs from the lock file:\n" + join(differences, "\n"),
              "if that is intended, run 'judge verify --update' and commit the file"}});
    }

    Session& session_;
    std::vector<Check>& checks_;
    std::string file_;
    std::unique_ptr<Suite> suite_;
    std::shared_ptr<const Program> right_;
};

}  // namespace

Verification verify_problem(Session& session, const fs::path& path, bool update_lock) {
    Verification verification{path};
    Verifier(session, verification).run(path, update_lock);
    return verification;
}

}  // namespace judge
