#include "grading/slurm.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/store.hpp"
#include "base/text.hpp"
#include "grading/shard.hpp"
#include "sandbox/streams.hpp"

namespace judge {
namespace {

std::string slurm_tool(const std::string& name, const std::vector<std::string>& arguments) {
    const auto found = search_path(name);
    if (found.empty())
        throw UserError(name + " is not on the PATH",
                        "run --slurm on a cluster's login node, or use --shard and 'judge merge'");
    const ToolOutput output = run_tool(found[0], arguments, true);
    if (!output.succeeded) throw Fault(name + " failed; its message is above");
    return std::string(trim(output.text));
}

std::string command_line(const std::vector<std::string>& words) {
    std::string line = shell_quote(fs::read_symlink("/proc/self/exe").string());
    for (const auto& word : words) line += " " + shell_quote(word);
    return line;
}

class Submission {
public:
    explicit Submission(const SlurmRun& run) : run_(run), out_(fs::absolute(run.out)), own_(out_ / "slurm") {}

    std::pair<std::string, int> complete() {
        if (fs::exists(own_ / "jobs") && are_queued()) {
            run_.say("Waiting for the jobs that an earlier run submitted.");
            wait();
        }
        submit();
        wait();
        if (const auto left = unfinished(false); !left.empty()) {
            throw Fault(
                fmt::format("{} of {} did not finish: {}\n  hint: the logs are in {}; the same command "
                            "submits only these again",
                            count_of(left.size(), "shard"), run_.shards, join(left, ", "), own_.string()));
        }
        if (!fs::exists(own_ / "merge.status"))
            throw Fault("the merge job did not finish; the same command submits it again");
        return {read_file(own_ / "merge.txt"),
                static_cast<int>(parse_integer(trim(read_file(own_ / "merge.status"))).value_or(3))};
    }

private:
    fs::path shard_folder(const std::string& index) const { return out_ / "shards" / index; }

    std::vector<std::string> unfinished(bool or_with_judge_error) const {
        std::vector<std::string> indices;
        for (size_t index = 1; index <= run_.shards; ++index) {
            const auto label = read_shard_label(shard_folder(std::to_string(index)));
            const bool done = label && label->identity == run_.identity &&
                              label->shard.count == run_.shards &&
                              !(or_with_judge_error && label->has_judge_error);
            if (!done) indices.push_back(std::to_string(index));
        }
        return indices;
    }

    /// Returns the job's id.
    std::string sbatch(const std::string& name, const std::string& commands,
                       const std::vector<std::string>& options) const {
        const fs::path script = own_ / (name + ".sh");
        write_atomically(script, fmt::format("#!/bin/sh\nexport JUDGE_CACHE_DIR={}\ncd {} || exit 3\n{}\n",
                                             shell_quote(fs::absolute(Store::default_folder()).string()),
                                             shell_quote(fs::current_path().string()), commands));
        std::vector<std::string> arguments{"--job-name=judge-" + name};
        arguments.insert(arguments.end(), run_.sbatch_options.begin(), run_.sbatch_options.end());
        arguments.insert(arguments.end(), options.begin(), options.end());
        arguments.insert(arguments.end(), {"--parsable", script});
        return std::string(split(slurm_tool("sbatch", arguments), ';')[0]);
    }

    void submit() {
        const std::string logs = "--output=" + replace_all(own_.string(), "%", "%%");
        const auto indices = unfinished(true);
        fs::remove(own_ / "merge.status");
        std::string jobs;
        std::vector<std::string> merge_options{logs + "/merge.log"};
        if (!indices.empty()) {
            for (const auto& index : indices) remove_shard_label(shard_folder(index));
            std::vector<std::string> grade{"grade"};
            grade.insert(grade.end(), run_.grade.begin(), run_.grade.end());
            // More programs at once than the task has cores would spoil the times.
            const std::string commands = fmt::format(
                R"(exec {} --jobs "${{SLURM_CPUS_PER_TASK:-1}}" --shard "$SLURM_ARRAY_TASK_ID/{}" --out {}"$SLURM_ARRAY_TASK_ID")",
                command_line(grade), run_.shards, shell_quote(shard_folder("").string()));
            jobs = sbatch("shard", commands, {"--array=" + join(indices, ","), logs + "/shard-%a.log"});
            write_atomically(own_ / "jobs", jobs);
            merge_options.push_back("--dependency=afterany:" + jobs);
        }
        std::vector<std::string> merge{"merge", "--out", out_};
        merge.insert(merge.end(), run_.merge.begin(), run_.merge.end());
        for (size_t index = 1; index <= run_.shards; ++index)
            merge.push_back(shard_folder(std::to_string(index)));
        const std::string merge_job = sbatch("merge",
                                             fmt::format("{} >{} 2>&1\necho $? >{}", command_line(merge),
                                                         shell_quote((own_ / "merge.txt").string()),
                                                         shell_quote((own_ / "merge.status").string())),
                                             merge_options);
        write_atomically(own_ / "jobs", jobs + " " + merge_job);
        run_.say(
            fmt::format("Submitted {} of {}{}, and the merge as job {}. Ctrl-C stops waiting, not the jobs.",
                        indices.size(), count_of(run_.shards, "shard"), jobs.empty() ? "" : " as job " + jobs,
                        merge_job));
    }

    bool are_queued() const {
        // Not by job id, for which squeue fails once Slurm has forgotten the job.
        const auto queued = split_words(slurm_tool(
            "squeue", {"--noheader", "--all", "--user=" + std::to_string(::getuid()), "--format=%F"}));
        const auto ours = split_words(read_file(own_ / "jobs"));
        return std::find_first_of(queued.begin(), queued.end(), ours.begin(), ours.end()) != queued.end();
    }

    void wait() const {
        std::array<pollfd, 1> interrupt{};
        // Ever more rarely, to spare a controller that thousands share.
        for (std::chrono::milliseconds pause = 500ms; are_queued();
             pause = std::min<std::chrono::milliseconds>(pause + pause / 8, 30s)) {
            run_.on_progress(run_.shards - unfinished(false).size());
            wait_for(interrupt, pause);
        }
    }

    const SlurmRun& run_;
    fs::path out_;
    fs::path own_;
};

}  // namespace

std::pair<std::string, int> grade_on_slurm(const SlurmRun& run) {
    return Submission(run).complete();
}

}  // namespace judge
