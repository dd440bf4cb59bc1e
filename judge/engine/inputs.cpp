#include "engine/inputs.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <ctime>
#include <set>

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "compare/compare.hpp"
#include "input/generate.hpp"

namespace judge {
namespace {

constexpr Duration generator_time = 30s;
constexpr uint64_t small_file = kibibytes(16).count;

std::shared_ptr<const Program> build_generator(Worker& worker, const Suite& suite, const CaseSource& source) {
    return build_setter_program(worker, suite.problem, source.generator, "generator");
}

bool passes_filter(const AnswerFilter& filter, const Blob& answer) {
    const auto is_it = [&](const std::string& text) { return !find_mismatch(Blob(text), answer, {}); };
    return std::any_of(filter.answers.begin(), filter.answers.end(), is_it) != filter.negated;
}

/// Draws until the input is new to this entry and has a wanted answer.
Blob draw_case(Worker& worker, const Suite& suite, const CaseSource& source, size_t index,
               const std::set<std::string>& earlier) {
    // Counted, not timed, so that every machine draws the same.
    constexpr int64_t most_attempts = 5000;
    constexpr uint64_t most_bytes = mebibytes(400).count;
    constexpr int most_reference_runs = 1000;
    std::set<std::string> rejected;
    uint64_t bytes = 0;
    for (int64_t attempt = 0;
         attempt < most_attempts && bytes < most_bytes && rejected.size() < most_reference_runs; ++attempt) {
        throw_if_interrupted();
        const TestCase test{.name = source.names[index],
                            .input = Blob(input::generate(
                                *source.description, {source.seed, static_cast<int64_t>(index), attempt})),
                            .settings = source.settings};
        bytes += test.input.size();
        if (earlier.contains(test.input.digest()) || rejected.contains(test.input.digest())) continue;
        if (!source.filter || passes_filter(*source.filter, run_reference(worker, suite, test)))
            return test.input;
        rejected.insert(test.input.digest());
    }
    const bool filtered = !rejected.empty();
    throw UserError(Diagnostics{{source.origin.file, source.origin.line,
                                 fmt::format("found only {} of {} different inputs{}", index,
                                             source.names.size(), filtered ? " with such an answer" : ""),
                                 filtered ? "narrow 'where' towards inputs that have it, or ask for fewer"
                                          : "ask for fewer, or list them all with 'exhaustive: true'"}});
}

std::vector<Blob> draw_cases(Worker& worker, const Suite& suite, const CaseSource& source) {
    Store& store = worker.session().store();
    if (source.filter && !suite.reference)
        throw UserError(Diagnostics{
            {source.origin.file, source.origin.line, "'answer' needs a reference", "add 'reference:'"}});
    const std::string entry = Hasher()
                                  .field("random")
                                  .field(source.description->identity)
                                  .field(source.seed)
                                  .field(source.filter ? suite.reference->key : "")
                                  .fields(source.settings->program_args)
                                  .hex();
    std::vector<Blob> inputs;
    std::set<std::string> digests;
    for (size_t index = 0; index < source.names.size(); ++index) {
        const std::string key = fmt::format("{}-{}", entry, index);
        auto input = store.find(key);
        if (!input) input = store.put(key, draw_case(worker, suite, source, index, digests));
        digests.insert(input->digest());
        inputs.push_back(*input);
    }
    return inputs;
}

}  // namespace

Blob run_generator(Worker& worker, const Suite& suite, const CaseSource& source) {
    const Command command =
        tool_command(*build_generator(worker, suite, source), generator_time, source.generator_args);
    const RunResult result = worker.run_tool(command);
    if (result.exit_code() != 0)
        throw Fault(fmt::format("the generator {} failed on case {}: {}", source.generator.name,
                                source.names[0], describe_failure(result, command)));
    return normalize_newlines(result.output, Mark::drop, worker.session().store().scratch());
}

Blob load_case_file(Store& store, const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) throw_errno("read " + path.string());
    if (static_cast<uint64_t>(status.st_size) <= small_file)
        return normalize_newlines(Blob(read_file(path)), Mark::drop, store.scratch());

    const std::string identity =
        Hasher()
            .field(fmt::format("file {} {} {} {}.{} {}.{}", status.st_dev, status.st_ino, status.st_size,
                               status.st_mtime, status.st_mtim.tv_nsec, status.st_ctime,
                               status.st_ctim.tv_nsec))
            .field(path.native())
            .hex();
    if (const auto digest = store.find(identity)) return Blob::of_file(path, digest->text());
    Blob stored = Blob::of_file(path);
    const Blob clean = normalize_newlines(stored, Mark::drop, store.scratch());
    // In the cache, a copy holds no descriptor open.
    if (clean.size() != stored.size()) return store.put(identity + "-clean", clean);
    // A file that changed a moment ago could change again without a new time.
    if (std::time(nullptr) - status.st_ctime > 2) store.put(identity, Blob(stored.digest()));
    return stored;
}

std::vector<Blob> make_inputs(Worker& worker, const Suite& suite, const CaseSource& source) {
    Store& store = worker.session().store();
    switch (source.kind) {
        case CaseSource::Kind::text:
            return {Blob(source.input)};
        case CaseSource::Kind::file:
            return {load_case_file(store, source.input_file)};
        case CaseSource::Kind::random:
            return draw_cases(worker, suite, source);
        case CaseSource::Kind::generator:
            break;
    }
    const std::string key = Hasher()
                                .field("generated")
                                .field(build_generator(worker, suite, source)->key)
                                .fields(source.generator_args)
                                .hex();
    if (auto found = store.find(key)) return {*found};
    return {store.put(key, run_generator(worker, suite, source))};
}

}  // namespace judge
