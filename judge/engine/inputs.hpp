// Makes the inputs of one `cases:` entry.
#pragma once

#include "engine/suite.hpp"

namespace judge {

/// One input for each of the source's names, following the newline policy.
std::vector<Blob> make_inputs(Worker& worker, const Suite& suite, const CaseSource& source);

/// Runs the generator afresh.
Blob run_generator(Worker& worker, const Suite& suite, const CaseSource& source);

/// A stored file, following the newline policy. A large one is scanned and hashed only when it has changed.
Blob load_case_file(Store& store, const fs::path& path);

}  // namespace judge
