// Judges whole submissions: compiles them, picks which cases run, and scores them.
#pragma once

#include "engine/suite.hpp"

namespace judge {

enum class StopRule {
    never,
    group,       ///< Skip the rest of an all-or-nothing group after a failure.
    submission,  ///< Skip everything after a failure.
};

/// One submission on its way through a suite. The results do not depend on the order in which cases run.
class Judging {
public:
    /// Throws UserError if the files are not a program.
    Judging(Session& session, const Suite& suite, const ProgramSource& source, StopRule rule,
            Role role = Role::candidate);

    const Sources& sources() const { return sources_; }
    /// Null before build(), and if that failed.
    const std::shared_ptr<const Program>& program() const { return program_; }
    void build(Worker& worker);
    /// In place of build(), for sources that failed to compile before.
    void recall_compile_error(const std::string& message);

    // After build(), different cases may be run or recorded from different threads.
    bool needs(size_t index) const;
    void run(Worker& worker, size_t index);
    void record(size_t index, CaseResult result);

    SubmissionResult finish();

private:
    const Suite& suite_;
    StopRule rule_;
    Sources sources_;
    std::shared_ptr<const Program> program_;
    SubmissionResult result_;  ///< Its verdict is that of the build.
    mutable std::mutex mutex_;
    std::vector<size_t> first_failure_;  ///< By group.
};

/// Builds and judges them all, in parallel down to single cases.
std::vector<SubmissionResult> judge_all(Session& session, const Suite& suite, std::deque<Judging>& judgings);

/// For a submission whose problem could not be prepared.
SubmissionResult judge_error(const std::string& submission, const Problem& problem, const std::string& cause);

}  // namespace judge
