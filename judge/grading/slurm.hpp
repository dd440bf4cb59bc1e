// Hands shards to Slurm. Scheduling, retries and accounting are its business. The jobs outlive the judge that
// submitted them, and the same command later waits for them, or submits only what is still missing.
#pragma once

#include "base/files.hpp"

namespace judge {

struct SlurmRun {
    fs::path out{};                    ///< On a file system that the nodes share, as the cache must be.
    std::vector<std::string> grade{};  ///< The words after "judge grade", without --out and --shard.
    std::vector<std::string> merge{};  ///< Options for "judge merge".
    std::vector<std::string> sbatch_options{};
    size_t shards = 1;
    std::string identity{};
    std::function<void(const std::string& line)> say{};
};

struct SlurmOutcome {
    std::string summary;  ///< What the merge printed.
    int exit_status;
};

/// Submits an array of the unfinished shards and a merge that depends on it, and waits.
/// Throws Fault, naming the shards, if some did not finish.
SlurmOutcome grade_on_slurm(const SlurmRun& run);

}  // namespace judge
