#pragma once

#include <unordered_set>

#include "engine/judging.hpp"
#include "engine/search.hpp"

namespace judge {

/// Finds small failing inputs for students, who must not learn a hidden case. Safe to share between threads.
class CounterexampleFinder {
public:
    CounterexampleFinder(const Suite& suite, Duration time);

    /// Changes when a search could give something else. Empty if there can be no search.
    const std::string& key() const { return key_; }
    /// Marks one that comes from a hidden case as `teacher_only`. Nothing if the search fails in any way.
    std::optional<Counterexample> find(Worker& worker, const Judging& judging,
                                       const SubmissionResult& result);
    /// Whether a hidden case has the same tokens.
    bool is_hidden(const Blob& input) const;

private:
    const Suite& suite_;
    Duration time_;
    std::string key_;
    CasePool pool_;
    std::unordered_set<std::string> hidden_;
};

}  // namespace judge
