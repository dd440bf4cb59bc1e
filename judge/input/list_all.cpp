#include <unordered_set>

#include "input/generate.hpp"
#include "input/odometer.hpp"
#include "input/validate.hpp"
#include "input/writer.hpp"

namespace judge::input {
namespace {

[[noreturn]] void refuse_to_list(Diagnostic origin, std::string message, std::string hint) {
    origin.message = std::move(message);
    origin.hint = std::move(hint);
    throw UserError(Diagnostics{origin});
}

}  // namespace

std::vector<std::string> list_all(const Description& description, const Diagnostic& origin) {
    // Nearly all candidates may be invalid, so their cost needs a limit of its own.
    constexpr int64_t most_work = most_values / 2;
    constexpr int64_t work_of_a_candidate = 10;
    std::vector<std::string> inputs;
    std::unordered_set<std::string> seen;
    Odometer odometer;
    int64_t work = 0;
    do {
        const Written candidate = write_listed(description, odometer);
        const bool is_valid = candidate.text && !validate(description, *candidate.text);
        if (is_valid && seen.insert(*candidate.text).second) inputs.push_back(*candidate.text);
        work += candidate.work + work_of_a_candidate;
        if (inputs.size() > most_listed || work > most_work) {
            refuse_to_list(origin,
                           "there are too many inputs to list; the limit is " + std::to_string(most_listed),
                           "narrow them with 'where', or use 'random'");
        }
    } while (odometer.advance());
    if (inputs.empty()) refuse_to_list(origin, "no input satisfies the description here", "widen 'where'");
    return inputs;
}

}  // namespace judge::input
