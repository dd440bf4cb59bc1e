#include "verify/repeatability.hpp"

#include <fmt/format.h>

#include <thread>

#include "base/text.hpp"
#include "prepare/answers.hpp"
#include "prepare/inputs.hpp"
#include "problem/lock.hpp"

namespace judge {
namespace {

Check unrepeatable(const TestCase& test) {
    const CaseSource& source = *test.source;
    const std::string message = fmt::format("{} is not deterministic: it gave case {} two different inputs",
                                            source.generator.name, test.name);
    return {
        "generators",
        CheckStatus::failed,
        {source.origin.file, source.origin.line, message, "seed it from its arguments, not from the clock"}};
}

/// Release 1.0 took no answers from interactors, and its lock files must still hold.
std::vector<TestCase> without_interactors_answers(std::vector<TestCase> cases) {
    for (TestCase& test : cases) {
        const bool is_stated = test.source->output || !test.source->output_file.empty();
        if (!is_stated) test.answer = Blob();
    }
    return cases;
}

}  // namespace

void check_generators(Session& session, const Suite& suite, std::time_t generated_at, Checklist& list) {
    std::vector<const TestCase*> generated;
    for (const TestCase& test : suite.cases) {
        if (test.source->kind == CaseSource::Kind::generator) generated.push_back(&test);
    }
    if (generated.empty()) return;

    // One that is seeded by the clock repeats itself within a second.
    while (std::time(nullptr) == generated_at) std::this_thread::sleep_for(20ms);
    std::vector<std::string> digests(generated.size());
    session.for_each("generating", generated.size(), [&](Worker& worker, size_t i) {
        digests[i] = run_generator(worker, suite, *generated[i]->source).digest();
    });

    bool all_repeat = true;
    for (size_t i = 0; i < generated.size(); ++i) {
        if (digests[i] == generated[i]->input.digest()) continue;
        all_repeat = false;
        list.add(unrepeatable(*generated[i]));
    }
    if (all_repeat)
        list.add("generators", CheckStatus::passed,
                 count_of(generated.size(), "case") + " came out the same again");
}

void check_lock(const Suite& suite, Checklist& list) {
    const fs::path file = lock_file_of(suite.problem);
    if (!fs::exists(file)) return;

    const std::vector<std::string> differences = compare_with_lock(file, suite.cases);
    const bool holds =
        differences.empty() || (has_answers_from_interactor(suite) &&
                                compare_with_lock(file, without_interactors_answers(suite.cases)).empty());
    if (holds) return list.add("lock", CheckStatus::passed, "the data matches " + file.filename().string());
    list.add({"lock",
              CheckStatus::failed,
              {file, 0, "the data differs from the lock file:\n" + join(differences, "\n"),
               "if that is intended, run 'judge verify --update' and commit the file"}});
}

void renew_lock(const Suite& suite, Checklist& list) {
    const fs::path file = lock_file_of(suite.problem);
    if (file.empty()) return list.add("lock", CheckStatus::skipped, "an archive has no lock file");
    if (list.has_failed()) return list.add("lock", CheckStatus::skipped, "not written, since a check failed");
    write_lock(file, suite.cases);
    list.add("lock", CheckStatus::passed, "wrote " + file.string());
}

}  // namespace judge
