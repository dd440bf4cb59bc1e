#include <algorithm>

#include "base/text.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

Limits Program::adjusted(Limits limits) const {
    limits.time = scaled(limits.time, language.time_multiplier);
    limits.memory = limits.memory + language.extra_memory;
    limits.processes = std::max(limits.processes, language.processes);
    return limits;
}

Command Program::command(const Limits& limits, const std::vector<std::string>& extra_arguments) const {
    const Limits own = adjusted(limits);
    Command command{.arguments = arguments,
                    .environment = environment,
                    .readable = readable,
                    .resources = {.cpu = own.time,
                                  .wall = 2 * own.time + 1s,
                                  .memory = own.memory,
                                  .processes = own.processes},
                    .output_limit = own.output};
    const uint64_t heap = std::max<uint64_t>(8, limits.memory.count >> 20U);
    for (auto& argument : command.arguments) {
        if (!contains(argument, "{")) continue;
        // The JVM takes no larger stack.
        argument = replace_all(replace_all(argument, "{memory}", std::to_string(heap)), "{stack}",
                               std::to_string(std::min<uint64_t>(heap, 1024)));
    }
    command.arguments.insert(command.arguments.end(), extra_arguments.begin(), extra_arguments.end());
    return command;
}

}  // namespace judge
