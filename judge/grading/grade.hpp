#pragma once

#include "engine/suite.hpp"
#include "grading/assignment.hpp"
#include "grading/ledger.hpp"
#include "grading/shard.hpp"
#include "roster/roster.hpp"

namespace judge {

/// A class between its download and its grades.
class Grading {
public:
    /// Sorts the files and prepares the problems, but judges nothing. Throws UserError.
    Grading(Session& session, Assignment assignment, Roster download);

    /// Of everything that decides the grades, and of nothing that is particular to this machine.
    std::string identity() const;
    const ClassResults& results() const { return results_; }
    void keep_shard(Shard shard);

    struct Work {
        size_t programs = 0;
        size_t judged = 0;  ///< The others were unchanged.
        size_t cases_run = 0;
    };
    /// Judges whatever the ledger does not have.
    Work judge(Ledger& ledger);

private:
    struct PreparedPart {
        std::unique_ptr<Suite> suite;  ///< Null if a setter's program failed.
        std::string fault;
        std::vector<std::string> fingerprints;
    };

    Session& session_;
    Duration counterexample_time_;
    std::vector<PreparedPart> parts_;
    ClassResults results_;
};

}  // namespace judge
