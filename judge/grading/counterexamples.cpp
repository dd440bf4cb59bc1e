#include "grading/counterexamples.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Anything longer would not help a student.
constexpr size_t longest_shown = 1000;

std::string tokens_of(const Blob& input) {
    return join(split_words(input.text()), " ");
}

}  // namespace

CounterexampleFinder::CounterexampleFinder(const Suite& suite, Duration time)
    : suite_(suite), time_(time), pool_(suite, 1) {
    if (time == Duration() || !can_search(suite)) return;
    key_ = Hasher()
               .field(suite.problem.description->identity)
               .field(suite.reference ? suite.reference->source_key : "")
               .field(fingerprint(suite, {.settings = suite.problem.defaults}))
               .field(std::to_string(time.count()))
               .hex();
    for (const bool visible : {false, true}) {
        for (const TestCase& test : suite.cases) {
            if (test.settings->visible != visible || test.input.size() > 2 * longest_shown) continue;
            if (visible)
                hidden_.erase(tokens_of(test.input));
            else
                hidden_.insert(tokens_of(test.input));
        }
    }
}

bool CounterexampleFinder::is_hidden(const Blob& input) const {
    return input.size() <= 2 * longest_shown && hidden_.contains(tokens_of(input));
}

std::optional<Counterexample> CounterexampleFinder::find(Worker& worker, const Judging& judging,
                                                         const SubmissionResult& result) try {
    const Program& program = *judging.program();
    const Deadline start = Clock::now();
    const auto is_public = [&](const TestCase& test) { return !is_hidden(test.input); };
    const auto rerun_smallest = [&](bool visible) -> std::optional<FailedCase> {
        const TestCase* smallest = nullptr;
        for (size_t i = 0; i < suite_.cases.size(); ++i) {
            const TestCase& test = suite_.cases[i];
            // Shrinking a slow run would take the whole time limit at each step.
            const bool usable = is_failure(result.cases[i].verdict) &&
                                result.cases[i].verdict != Verdict::TLE && test.settings->visible == visible;
            if (usable && (smallest == nullptr || test.input.size() < smallest->input.size()))
                smallest = &test;
        }
        return smallest == nullptr ? std::nullopt : try_case(worker, suite_, program, *smallest);
    };

    std::optional<FailedCase> failed = rerun_smallest(true);
    // Larger inputs would only show again that it is slow.
    const size_t most_draws = result.verdict == Verdict::TLE ? 64 : 5000;
    for (size_t index = 0; !failed && index < most_draws && Clock::now() < start + time_ / 2; ++index) {
        const auto test = pool_.at(worker, index);
        if (test && is_public(*test)) failed = try_case(worker, suite_, program, *test);
    }
    const bool teacher_only = !failed;
    if (teacher_only) failed = rerun_smallest(false);
    if (!failed) return std::nullopt;
    const FailedCase small = shrink_failure(worker, suite_, program, pool_, *failed, start + time_,
                                            teacher_only ? nullptr : std::function(is_public));
    if (small.test.input.size() > longest_shown) return std::nullopt;
    Counterexample example = describe_counterexample(worker, suite_, judging.sources(), small);
    example.teacher_only = teacher_only;
    example.message = small.result.message_for_student();
    for (std::string* output : {&example.expected, &example.actual})
        *output = abbreviate(*output, 2 * longest_shown);
    return example;
} catch (const std::exception&) {
    return std::nullopt;  // A courtesy that failed must not cost anyone a grade.
}

}  // namespace judge
