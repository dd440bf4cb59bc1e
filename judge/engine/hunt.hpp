// Finds the wrong programs that a suite lets through, and the few inputs that would stop them.
#pragma once

#include <deque>

#include "engine/search.hpp"
#include "model/verification.hpp"
#include "problem/add_cases.hpp"
#include "toolchain/mutation.hpp"

namespace judge {

class Hunt {
public:
    Hunt(Session& session, const Suite& suite, uint64_t seed);

    /// Adds the reference, the accepted solutions, and their mutants.
    void add_mutants();
    void add_program(const ProgramSource& source);

    /// Runs the cases on each, then searches for inputs that break those that passed.
    void run(Duration budget);
    /// A small set of inputs that breaks everything that was missed.
    std::vector<NewCase> hardening_cases();
    Strength strength() const;

private:
    struct Entry {
        Suspect suspect;
        std::shared_ptr<const Sources> original;
        std::optional<Mutation> mutation{};
        std::shared_ptr<const Program> unchanged{};  ///< Of a mutant.
        std::shared_ptr<const Program> program{};    ///< Kept only if it passes the cases.
        std::optional<FailedCase> failure{};

        Sources sources() const;
    };

    void add_mutants_of(const ProgramSource& source);
    void run_cases(Worker& worker, Entry& entry);
    void search(Worker& worker, Entry& entry, Deadline deadline);

    Session& session_;
    const Suite& suite_;
    CasePool pool_;
    std::deque<Entry> entries_;
    std::vector<std::string> notes_;
    std::mutex mutex_;
    std::vector<size_t> kills_;  ///< By case.
    std::vector<TestCase> proofs_;
};

}  // namespace judge
