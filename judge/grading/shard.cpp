#include "grading/shard.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "report/class_json.hpp"
#include "report/json.hpp"

namespace judge {
namespace {

constexpr const char* label_file = "shard.json";
constexpr const char* students_file = "shard-students.jsonl";
constexpr const char* gradebook_file = "shard-gradebook.csv";
constexpr int64_t most_shards = 10'000;

}  // namespace

Shard Shard::parse(const std::string& text) {
    const auto parts = split(text, '/');
    const int64_t index = parse_integer(parts[0]).value_or(0);
    const int64_t count = parts.size() == 2 ? parse_integer(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count || count > most_shards)
        throw UserError(fmt::format("--shard cannot be '{}'", text),
                        fmt::format("write I/N, with I from 1 to N and N at most {}", most_shards));
    return {static_cast<size_t>(index), static_cast<size_t>(count)};
}

void write_shard_label(const fs::path& folder, const ShardLabel& label) {
    write_atomically(folder / label_file,
                     dump({{"schema", report_schema},
                           {"command", label.command},
                           {"shard", fmt::format("{}/{}", label.shard.index, label.shard.count)},
                           {"identity", label.identity},
                           {"judge_error", label.has_judge_error},
                           {"column", label.column},
                           {"encoding", label.encoding}}) +
                         "\n");
}

void remove_shard_label(const fs::path& folder) {
    fs::remove(folder / label_file);
}

std::optional<ShardLabel> read_shard_label(const fs::path& folder) {
    if (!fs::is_regular_file(folder / label_file)) return std::nullopt;
    const Json json = Json::parse(read_file(folder / label_file), nullptr, false);
    if (!json.is_object() || json.value("schema", 0) != report_schema) return std::nullopt;
    return ShardLabel{Shard::parse(json.at("shard")), json.at("command"), json.at("identity"),
                      json.at("judge_error"),         json.at("column"),  json.at("encoding")};
}

std::vector<fs::path> order_shards(const std::vector<std::string>& folders) {
    Diagnostics mistakes;
    std::optional<ShardLabel> first;
    std::string first_folder;
    std::vector<fs::path> ordered;
    for (const auto& folder : folders) {
        const auto label = read_shard_label(folder);
        if (!label) {
            mistakes.push_back({folder, 0, "this is not a finished shard", "run its --shard command again"});
            continue;
        }
        if (!first) {
            first = label;
            first_folder = folder;
            ordered.resize(label->shard.count);
        }
        const std::string name = fmt::format("shard {}/{}", label->shard.index, label->shard.count);
        if (label->shard.count != ordered.size() || label->command != first->command ||
            label->identity != first->identity) {
            mistakes.push_back({folder, 0,
                                fmt::format("{} does not match {}: the problems, the submissions, the "
                                            "settings or the number of shards differ",
                                            name, first_folder),
                                "run all shards on the same input"});
        } else if (fs::path& place = ordered[label->shard.index - 1]; !place.empty()) {
            mistakes.push_back({folder, 0, fmt::format("{} is repeated; it is also {}", name, place.string()),
                                "name each shard once"});
        } else {
            place = folder;
        }
    }
    for (size_t i = 0; i < ordered.size(); ++i) {
        if (ordered[i].empty())
            mistakes.push_back({"", 0, fmt::format("shard {}/{} is missing", i + 1, ordered.size()),
                                "run it, and name its folder too"});
    }
    if (!mistakes.empty()) throw UserError(mistakes);
    return ordered;
}

void save_graded_shard(const fs::path& folder, const ClassResults& results,
                       const std::optional<GradebookRequest>& gradebook) {
    PendingFile file(folder / students_file);
    write_class_lines(results, [&](std::string_view text) { write_all(file.descriptor(), text); });
    file.commit();
    fs::remove(folder / gradebook_file);
    if (gradebook) write_atomically(folder / gradebook_file, gradebook->bytes);
}

ClassResults merge_graded_shards(const std::vector<fs::path>& ordered) {
    ClassResults merged;
    std::set<std::string> sandboxes;
    merged.students = join_shards<StudentRecord>(ordered, [&](const fs::path& folder) {
        merged = read_class_lines(read_file(folder / students_file));
        sandboxes.insert(merged.sandbox);
        return std::move(merged.students);
    });
    merged.sandbox = join({sandboxes.begin(), sandboxes.end()}, "+");
    return merged;
}

std::optional<GradebookRequest> saved_gradebook(const fs::path& folder) {
    if (!fs::exists(folder / gradebook_file)) return std::nullopt;
    const ShardLabel label = read_shard_label(folder).value();
    return GradebookRequest{folder / gradebook_file, read_file(folder / gradebook_file), label.column,
                            label.encoding};
}

}  // namespace judge
