#include "judging/file_streams.hpp"

namespace judge {

Execution with_input(Execution execution, const Blob& input, const FileStreams& streams) {
    if (streams.input.empty()) {
        execution.input = input;
    } else {
        execution.files.push_back({streams.input, input});
    }
    if (!streams.output.empty()) {
        execution.collected.push_back(fs::path(streams.output).lexically_normal());
        execution.resources.scratch = execution.resources.scratch + execution.output_limit;
    }
    return execution;
}

Outcome with_output(Outcome outcome, const Execution& execution, const FileStreams& streams) {
    if (streams.output.empty()) return outcome;
    outcome.output = outcome.file(execution.collected.back()).value_or(Blob());
    if (outcome.output.size() > execution.output_limit.count) outcome.stop = Stop::output;
    return outcome;
}

}  // namespace judge
