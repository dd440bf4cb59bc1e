#include "storage/shard.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr const char* label_file = "shard.json";
constexpr int label_schema = 1;
constexpr int64_t most_shards = 10'000;

bool are_of_one_run(const ShardLabel& one, const ShardLabel& other) {
    return one.shard.count == other.shard.count && one.command == other.command &&
           one.identity == other.identity;
}

/// Puts shards into their places, and collects what is wrong with them.
class ShardOrder {
public:
    void add(const std::string& folder) {
        const std::optional<ShardLabel> label = read_shard_label(folder);
        if (!label) return complain(folder, "this is not a finished shard", "run its --shard command again");
        if (!first_) {
            first_ = label;
            first_folder_ = folder;
            ordered_.resize(label->shard.count);
        }

        const std::string name = fmt::format("shard {}/{}", label->shard.index, label->shard.count);
        if (!are_of_one_run(*label, *first_)) {
            const std::string why =
                "the problems, the submissions, the settings, the judge's release or the number of shards "
                "differ";
            return complain(folder, fmt::format("{} does not match {}: {}", name, first_folder_, why),
                            "run all shards on the same input");
        }
        fs::path& place = ordered_[label->shard.index - 1];
        if (!place.empty())
            return complain(folder, name + " is repeated; it is also " + place.string(),
                            "name each shard once");
        place = folder;
    }

    std::vector<fs::path> finish() {
        for (size_t i = 0; i < ordered_.size(); ++i) {
            if (!ordered_[i].empty()) continue;
            complain("", fmt::format("shard {}/{} is missing", i + 1, ordered_.size()),
                     "run it, and name its folder too");
        }
        if (!mistakes_.empty()) throw UserError(mistakes_);
        return ordered_;
    }

private:
    void complain(const std::string& folder, const std::string& message, const std::string& hint) {
        mistakes_.push_back({folder, 0, message, hint});
    }

    std::optional<ShardLabel> first_;
    std::string first_folder_;
    std::vector<fs::path> ordered_;
    Diagnostics mistakes_;
};

}  // namespace

Shard Shard::parse(const std::string& text) {
    const auto parts = split(text, '/');
    const int64_t index = parse_integer(parts[0]).value_or(0);
    const int64_t count = parts.size() == 2 ? parse_integer(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count || count > most_shards) {
        throw UserError(fmt::format("--shard cannot be '{}'", text),
                        fmt::format("write I/N, with I from 1 to N and N at most {}", most_shards));
    }
    return {static_cast<size_t>(index), static_cast<size_t>(count)};
}

void write_shard_label(const fs::path& folder, const ShardLabel& label) {
    const nlohmann::json json{{"schema", label_schema},
                              {"command", label.command},
                              {"shard", fmt::format("{}/{}", label.shard.index, label.shard.count)},
                              {"identity", label.identity},
                              {"judge_error", label.has_judge_error},
                              {"column", label.column},
                              {"encoding", label.encoding}};
    write_atomically(folder / label_file,
                     json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

void remove_shard_label(const fs::path& folder) {
    fs::remove(folder / label_file);
}

std::optional<ShardLabel> read_shard_label(const fs::path& folder) {
    if (!fs::is_regular_file(folder / label_file)) return std::nullopt;
    try {
        const nlohmann::json json = nlohmann::json::parse(read_file(folder / label_file));
        if (json.at("schema") != label_schema) return std::nullopt;
        return ShardLabel{.shard = Shard::parse(json.at("shard")),
                          .command = json.at("command"),
                          .identity = json.at("identity"),
                          .has_judge_error = json.at("judge_error"),
                          .column = json.at("column"),
                          .encoding = json.at("encoding")};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

std::vector<fs::path> order_shards(const std::vector<std::string>& folders) {
    ShardOrder order;
    for (const std::string& folder : folders) order.add(folder);
    return order.finish();
}

}  // namespace judge
