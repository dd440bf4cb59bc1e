#include "cli/class_summary.hpp"
#include "cli/verify.hpp"
#include "grading/outputs.hpp"
#include "grading/shard.hpp"

namespace judge::cli {
namespace {

int merge(const Arguments& arguments) {
    const fs::path out = arguments.text("--out");
    const std::vector<fs::path> shards = order_shards(arguments.list("SHARD_DIR"));
    for (const auto& shard : shards) {
        if (fs::exists(out) && fs::equivalent(out, shard))
            throw UserError("--out is one of the shards", "give it a folder of its own");
    }
    if (read_shard_label(shards[0]).value().command == "verify")
        return merge_verifications(arguments, shards);
    check_output_folder(out, {arguments.text("--gradebook")});
    const ClassResults results = merge_graded_shards(shards);
    const auto request =
        arguments.has("--gradebook") ? read_gradebook_request(arguments) : saved_gradebook(shards[0]);
    const auto gradebook =
        request ? std::optional<Gradebook>(std::in_place, *request, results.title) : std::nullopt;
    Ledger ledger(out);
    return deliver_grades(arguments, results, gradebook, ledger);
}

}  // namespace

Subcommand merge_command() {
    return {"merge", "Join the shards of a run", "judge merge shard-1 shard-2 --out graded",
            Options{{"SHARD_DIR", "", "The --out folder of each shard", Option::Count::one_or_more},
                    {"--out", "DIR", "Where the joined results go", Option::Count::required}} +
                gradebook_options() + report_options({"--json", "--junit", "--html"}),
            merge};
}

}  // namespace judge::cli
