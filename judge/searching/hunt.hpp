// `judge mutate`: finds the wrong programs that a suite lets through, and the few inputs that would stop
// them.
#pragma once

#include "problem/add_cases.hpp"
#include "searching/mutants.hpp"
#include "searching/search.hpp"

namespace judge {

class Hunt {
public:
    Hunt(Session& session, const Suite& suite, uint64_t seed);

    /// Adds the mutants of the reference and of the accepted solutions, and those solutions themselves.
    /// Throws Fault if one of the originals is not accepted, and UserError if there are no mutants.
    void add_mutants();
    /// One that cannot be built here is skipped, with a note.
    void add_program(const ProgramSource& source);

    /// Runs the cases on each, then searches for inputs that break those that passed.
    void run(Duration budget);
    /// A small set of inputs that breaks everything that was missed.
    std::vector<NewCase> hardening_cases();
    Strength strength() const;

private:
    struct Entry : Quarry {
        std::optional<Program> survivor{};  ///< The built program, if it passes the cases.
        std::optional<FailedCase> failure{};
    };

    void add_mutants_of(const ProgramSource& source);
    std::vector<size_t> deadliest_cases_first();
    void run_cases(Worker& worker, Entry& entry);
    std::optional<FailedCase> find_failure(Search& search, Deadline deadline);
    void search_survivor(Worker& worker, Entry& entry, Deadline deadline);

    Session& session_;
    const Suite& suite_;
    CasePool pool_;
    std::deque<Entry> entries_;
    std::vector<std::string> notes_;

    std::mutex mutex_;
    std::vector<size_t> kills_;     ///< By case.
    std::vector<TestCase> proofs_;  ///< Inputs that broke a survivor.
};

}  // namespace judge
