// `judge cache`: shows, trims or clears the cache.
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cache/store.hpp"
#include "cli/console.hpp"

namespace judge::cli {
namespace {

int cache(const Arguments& arguments) {
    Store store(Store::default_folder());
    const auto limit = arguments.has("--clear") ? Bytes() : arguments.bytes("--trim");
    if (limit && !store.trim(*limit))
        throw Fault("another judge is using the cache; try again when it has finished");
    const Store::Usage usage = store.usage();
    Console(arguments).print(fmt::format("{}\n{} and {} take {}; the limit is {} (JUDGE_CACHE_SIZE)\n",
                                         printable_line(store.folder().string()),
                                         count_of(usage.builds, "build"), count_of(usage.files, "file"),
                                         to_string(usage.size), to_string(Store::size_limit())));
    return exit_ok;
}

}  // namespace

Subcommand cache_command() {
    return {"cache",
            "Show, trim or clear the cache",
            "judge cache --trim 500MiB",
            {{"--trim", "SIZE", "Remove the least recently used entries, down to this size"},
             {"--clear", "", "Remove everything"}},
            cache};
}

}  // namespace judge::cli
