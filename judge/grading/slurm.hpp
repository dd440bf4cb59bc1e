// Hands shards to Slurm. Scheduling, retries and accounting are its business.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

struct SlurmRun {
    fs::path out;                    ///< On a file system that the nodes share, as the cache must be.
    std::vector<std::string> grade;  ///< The words after "judge grade", without --out and --shard.
    std::vector<std::string> merge;  ///< Options for "judge merge".
    std::vector<std::string> sbatch_options;
    size_t shards = 1;
    std::string identity;
    std::function<void(const std::string&)> say;
    std::function<void(size_t finished)> on_progress;
};

/// Submits an array of the unfinished shards and a merge that depends on it, and waits. Returns the merge's
/// output and exit status. Throws Fault, naming the shards, if some did not finish.
std::pair<std::string, int> grade_on_slurm(const SlurmRun& run);

}  // namespace judge
