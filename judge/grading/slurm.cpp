#include "grading/slurm.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cache/store.hpp"
#include "sandbox/process.hpp"
#include "sandbox/streams.hpp"
#include "storage/shard.hpp"

namespace judge {
namespace {

constexpr int fault_status = 3;

std::string slurm_tool(const std::string& name, const std::vector<std::string>& arguments) {
    const auto found = search_path(name);
    if (found.empty()) {
        throw UserError(name + " is not on the PATH",
                        "run --slurm on a cluster's login node, or use --shard and 'judge merge'");
    }
    const ToolOutput output = run_tool(found[0], arguments, true);
    if (!output.succeeded) throw Fault(name + " failed; its message is above");
    return std::string(trim(output.text));
}

/// A line for the shell that runs this very judge.
std::string judge_command(const std::string& command, const std::vector<std::string>& words) {
    std::string line = shell_quote(fs::read_symlink("/proc/self/exe").string()) + " " + command;
    for (const std::string& word : words) line += " " + shell_quote(word);
    return line;
}

class SlurmJobs {
public:
    explicit SlurmJobs(const SlurmRun& run) : run_(run), out_(fs::absolute(run.out)), own_(out_ / "slurm") {}

    SlurmOutcome complete() {
        if (fs::exists(own_ / "jobs") && are_queued()) {
            run_.say("Waiting for the jobs that an earlier run submitted.");
            wait();
        }
        submit();
        wait();

        const std::vector<std::string> left = shards_that(Need::finishing);
        if (!left.empty()) {
            throw Fault(
                fmt::format("{} of {} did not finish: {}\n  hint: the logs are in {}; the same command "
                            "submits only these again",
                            count_of(left.size(), "shard"), run_.shards, join(left, ", "), own_.string()));
        }
        if (!fs::exists(own_ / "merge.status"))
            throw Fault("the merge job did not finish; the same command submits it again");
        const auto status = parse_integer(trim(read_file(own_ / "merge.status")));
        return {read_file(own_ / "merge.txt"), static_cast<int>(status.value_or(fault_status))};
    }

private:
    /// A shard that ended in a judge error has finished, but is worth running again.
    enum class Need { finishing, running };

    fs::path shard_folder(const std::string& index) const { return out_ / "shards" / index; }

    std::vector<std::string> shards_that(Need need) const {
        std::vector<std::string> indices;
        for (size_t index = 1; index <= run_.shards; ++index) {
            const auto label = read_shard_label(shard_folder(std::to_string(index)));
            const bool is_finished =
                label && label->identity == run_.identity && label->shard.count == run_.shards;
            if (!is_finished || (need == Need::running && label->has_judge_error))
                indices.push_back(std::to_string(index));
        }
        return indices;
    }

    std::string log_option(const std::string& name) const {
        return "--output=" + replace_all(own_.string(), "%", "%%") + "/" + name;
    }

    /// Returns the job's id.
    std::string sbatch(const std::string& name, const std::string& commands,
                       const std::vector<std::string>& options) const {
        const fs::path script = own_ / (name + ".sh");
        write_atomically(script,
                         fmt::format("#!/bin/sh\nexport JUDGE_CACHE_DIR={}\ncd {} || exit {}\n{}\n",
                                     shell_quote(fs::absolute(Store::default_folder()).string()),
                                     shell_quote(fs::current_path().string()), fault_status, commands));
        std::vector<std::string> arguments{"--job-name=judge-" + name};
        std::ranges::copy(run_.sbatch_options, std::back_inserter(arguments));
        std::ranges::copy(options, std::back_inserter(arguments));
        arguments.insert(arguments.end(), {"--parsable", script});
        // It prints "id" or "id;cluster".
        const std::string answer = slurm_tool("sbatch", arguments);
        return answer.substr(0, answer.find(';'));
    }

    std::string submit_shards(const std::vector<std::string>& indices) const {
        for (const std::string& index : indices) remove_shard_label(shard_folder(index));
        // More programs at once than the task has cores would spoil the times.
        const std::string commands = fmt::format(
            R"(exec {} --jobs "${{SLURM_CPUS_PER_TASK:-1}}" --shard "$SLURM_ARRAY_TASK_ID/{}" --out {}"$SLURM_ARRAY_TASK_ID")",
            judge_command("grade", run_.grade), run_.shards, shell_quote(shard_folder("").string()));
        return sbatch("shard", commands, {"--array=" + join(indices, ","), log_option("shard-%a.log")});
    }

    /// `after` is the shards' job, or empty.
    std::string submit_merge(const std::string& after) const {
        std::vector<std::string> words{"--out", out_};
        std::ranges::copy(run_.merge, std::back_inserter(words));
        for (size_t index = 1; index <= run_.shards; ++index)
            words.push_back(shard_folder(std::to_string(index)));
        const std::string commands = fmt::format("{} >{} 2>&1\necho $? >{}", judge_command("merge", words),
                                                 shell_quote((own_ / "merge.txt").string()),
                                                 shell_quote((own_ / "merge.status").string()));

        std::vector<std::string> options{log_option("merge.log")};
        if (!after.empty()) options.push_back("--dependency=afterany:" + after);
        return sbatch("merge", commands, options);
    }

    void submit() const {
        fs::remove(own_ / "merge.status");
        const std::vector<std::string> indices = shards_that(Need::running);
        const std::string array = indices.empty() ? "" : submit_shards(indices);
        // Noted at once, so that the array is not forgotten if the merge cannot be submitted.
        if (!array.empty()) write_atomically(own_ / "jobs", array);
        const std::string merge = submit_merge(array);
        write_atomically(own_ / "jobs", array + " " + merge);

        run_.say(fmt::format(
            "Submitted {} of {}{}, and the merge as job {}. Ctrl-C stops waiting, not the jobs.",
            indices.size(), count_of(run_.shards, "shard"), array.empty() ? "" : " as job " + array, merge));
    }

    bool are_queued() const {
        // Not by job id, for which squeue fails once Slurm has forgotten the job.
        const std::string user = "--user=" + std::to_string(::getuid());
        const auto queued = split_words(slurm_tool("squeue", {"--noheader", "--all", user, "--format=%F"}));
        const auto ours = split_words(read_file(own_ / "jobs"));
        return std::ranges::find_first_of(queued, ours) != queued.end();
    }

    void wait() {
        std::array<pollfd, 1> interrupt{};
        std::chrono::milliseconds pause = 500ms;
        while (are_queued()) {
            const size_t finished = run_.shards - shards_that(Need::finishing).size();
            if (finished != std::exchange(shown_finished_, finished)) {
                run_.say(fmt::format("{} of {} finished", finished, count_of(run_.shards, "shard")));
            }
            wait_for(interrupt, pause);
            // Ever more rarely, to spare a controller that thousands share.
            pause = std::min<std::chrono::milliseconds>(pause + pause / 8, 30s);
        }
    }

    const SlurmRun& run_;
    fs::path out_;
    fs::path own_;
    size_t shown_finished_ = 0;
};

}  // namespace

SlurmOutcome grade_on_slurm(const SlurmRun& run) {
    return SlurmJobs(run).complete();
}

}  // namespace judge
