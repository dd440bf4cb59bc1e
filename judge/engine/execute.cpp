#include "engine/execute.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace judge {

std::unique_ptr<TemporaryFolder> prepare_folder(Worker& worker, const std::vector<NamedBlob>& files,
                                                Command& command, bool even_if_empty) {
    if (files.empty() && !even_if_empty) return nullptr;
    auto folder = std::make_unique<TemporaryFolder>(worker.session().store().scratch());
    command.folder = folder->path();
    for (const auto& file : files) {
        file.content.save(folder->path() / file.name);
        command.resources.scratch.count += file.content.size();
    }
    return folder;
}

std::optional<Blob> take_file(const fs::path& path) {
    Fd file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file && errno != ENOENT && errno != ELOOP && errno != EACCES && errno != ENOTDIR)
        throw_errno("read " + path.string());
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return Blob::of_descriptor(std::move(file), static_cast<uint64_t>(status.st_size));
}

RunResult execute(Worker& worker, const Problem& problem, Command command, const TestCase& test,
                  const Blob& input, bool alone) {
    std::vector<NamedBlob> files = test.settings->extra_files;
    if (!problem.streams.input.empty()) files.push_back({problem.streams.input, input});
    const bool writes_file = !problem.streams.output.empty();
    if (writes_file) command.resources.scratch = command.resources.scratch + command.output_limit;
    const auto folder = prepare_folder(worker, files, command, writes_file);
    RunResult result = worker.run(command, problem.streams.input.empty() ? input : Blob(), alone);
    if (writes_file) {
        result.output = take_file(folder->path() / problem.streams.output).value_or(Blob());
        if (result.output.size() > command.output_limit.count) result.stop = Stop::output;
    }
    return result;
}

}  // namespace judge
