// Makes the inputs of one `cases:` entry. The same entry gives the same bytes on every machine.
#pragma once

#include "judging/suite.hpp"
#include "session/session.hpp"

namespace judge {

/// One input for each of the source's names.
std::vector<Blob> make_inputs(Worker& worker, const Suite& suite, const CaseSource& source);

/// Runs the generator afresh. Throws Fault if it fails.
Blob run_generator(Worker& worker, const Suite& suite, const CaseSource& source);

}  // namespace judge
