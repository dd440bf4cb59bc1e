// Looks for an input on which a program fails, and makes it small.
#pragma once

#include <unordered_map>

#include "engine/suite.hpp"

namespace judge {

/// An endless sequence of valid cases, from tiny to full size. Many programs and threads can share one, and
/// then share the reference's answers.
class CasePool {
public:
    /// Requires can_search(suite).
    CasePool(const Suite& suite, uint64_t seed) : suite_(suite), seed_("search " + std::to_string(seed)) {}

    /// Nothing if that input repeats an earlier one, or a validator rejects it.
    std::optional<TestCase> at(Worker& worker, size_t index);
    /// With the settings of `like`. Nothing if a validator rejects it. Throws Fault if the reference fails.
    std::optional<TestCase> case_of(Worker& worker, const std::string& input, const TestCase& like);
    /// Whether the draws before `index` have long brought nothing new.
    bool is_exhausted(size_t index);

private:
    const Suite& suite_;
    std::string seed_;
    std::mutex mutex_;
    std::unordered_map<size_t, size_t> first_index_;  ///< By the input's hash.
    size_t last_new_index_ = 0;
    std::unordered_map<std::string, std::optional<Blob>> answers_;  ///< Of short inputs.
};

bool can_search(const Suite& suite);

struct FailedCase {
    TestCase test;
    CaseResult result;
    Blob output;
};

/// Nothing if the program passes. Throws Fault on JE.
std::optional<FailedCase> try_case(Worker& worker, const Suite& suite, const Program& program,
                                   const TestCase& test);

/// Tries pool[first, last) in order until the deadline. Adds the number of inputs tried to `tried`.
std::optional<FailedCase> search_pool(Worker& worker, const Suite& suite, const Program& program,
                                      CasePool& pool, size_t first, size_t last, Deadline deadline,
                                      size_t& tried);

/// The result is valid, fails in the same way and, unless it is `failed` itself, satisfies `is_allowed`.
FailedCase shrink_failure(Worker& worker, const Suite& suite, const Program& program, CasePool& pool,
                          FailedCase failed, Deadline deadline,
                          const std::function<bool(const TestCase&)>& is_allowed = {});

/// For a C or C++ crash, reruns it under sanitizers to name the line.
Counterexample describe_counterexample(Worker& worker, const Suite& suite, const Sources& sources,
                                       const FailedCase& failed);

struct StressOutcome {
    std::optional<FailedCase> failure;
    size_t tried = 0;
    uint64_t size_before = 0;  ///< Of the input as found.
};

/// Small inputs, then the suite's own cases, then more and larger inputs. Shrinking gets as long again.
StressOutcome stress(Session& session, const Suite& suite, const Program& program, uint64_t seed,
                     Duration time);

}  // namespace judge
