// A problem passes its input and output through the standard streams or through named files. These two
// functions are the only place that tells the two apart.
#pragma once

#include "model/problem.hpp"
#include "runner/runner.hpp"

namespace judge {

/// The execution, given `input` and ready to bring back the output.
Execution with_input(Execution execution, const Blob& input, const FileStreams& streams);

/// Makes the outcome's output the problem's output file, if it names one.
Outcome with_output(Outcome outcome, const Execution& execution, const FileStreams& streams);

}  // namespace judge
