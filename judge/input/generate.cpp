#include "input/generate.hpp"

#include "input/drawer.hpp"
#include "input/writer.hpp"

namespace judge::input {

std::string generate(const Description& description, const Draw& draw) {
    constexpr int64_t most_dead_ends = 2000;
    constexpr int64_t costly_work = most_values / 8;
    Random random(draw.seed + "/" + std::to_string(draw.index) + "/" + std::to_string(draw.attempt));
    Diagnostic first_dead_end;
    int64_t work = 0;
    for (int64_t dead_ends = 0; dead_ends < most_dead_ends && work < most_values; ++dead_ends) {
        // After costly failures the aim is given up at once.
        const int64_t penalty = work > costly_work ? retries_with_aimed_sizes : 0;
        const Aim aim = choose_aim(draw, dead_ends + penalty, random);
        Drawer drawer(description.slots, aim, random);
        Written written = write_drawn(description, drawer);
        if (written.text) return std::move(*written.text);
        if (dead_ends == 0) first_dead_end = written.dead_end;
        work += written.work;
    }
    first_dead_end.message = "cannot generate an input: " + first_dead_end.message;
    first_dead_end.hint = "widen the bounds, or write a generator if valid inputs are very rare";
    throw UserError(Diagnostics{first_dead_end});
}

}  // namespace judge::input
