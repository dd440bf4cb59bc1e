#pragma once

#include "engine/suite.hpp"

namespace judge {

/// The one path by which any program gets a verdict on any case. A fault comes back as JE.
/// Puts what the program printed into `output`, if that is given.
CaseResult judge_case(Worker& worker, const Suite& suite, const Program& program, const TestCase& test,
                      Blob* output = nullptr);

/// A copy of the case with another time limit.
TestCase with_time_limit(TestCase test, Duration time);

}  // namespace judge
