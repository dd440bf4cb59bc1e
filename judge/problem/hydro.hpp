// The parts of the reader for Hydro, and the words that its exporter shares with them.
#pragma once

#include "problem/reading.hpp"
#include "problem/spelling.hpp"

namespace judge {

/// A subtask's `type`. The first is the default.
inline constexpr Spellings<Scoring, 3> hydro_scorings{{
    {"min", Scoring::all},
    {"sum", Scoring::each},
    {"max", Scoring::best},
}};

struct HydroPackage {
    fs::path folder;  ///< That of the data.
    Yaml config;      ///< Absent if there is no config.yaml.
    Diagnostics& diagnostics;

    /// The file that a node names. Reports one that is missing, or outside the package.
    fs::path file(const Yaml& name) const;
};

/// `limits`, changed by the node's `time` and `memory`.
Limits read_hydro_limits(const Yaml& node, Limits limits);

/// Adds the problem's groups. Requires its defaults to be read.
void read_hydro_subtasks(const HydroPackage& package, Problem& problem);

}  // namespace judge
