// A part of a run, and how parts are joined.
#pragma once

#include "base/files.hpp"
#include "model/class_results.hpp"
#include "roster/gradebook.hpp"

namespace judge {

struct Shard {
    size_t index = 1;  ///< From 1.
    size_t count = 1;

    /// "2/5". Throws UserError.
    static Shard parse(const std::string& text);
    bool holds(size_t position) const { return position % count == index - 1; }
};

/// What a finished shard says of itself. It is written last, so a shard that has one is whole.
struct ShardLabel {
    Shard shard;
    std::string command;   ///< "grade" or "verify".
    std::string identity;  ///< Equal in all shards of one run.
    bool has_judge_error = false;
    std::string column{};
    std::string encoding{};
};

void write_shard_label(const fs::path& folder, const ShardLabel& label);
void remove_shard_label(const fs::path& folder);
std::optional<ShardLabel> read_shard_label(const fs::path& folder);

/// The folders in the order of their shards. Throws UserError naming each missing, repeated or foreign one.
std::vector<fs::path> order_shards(const std::vector<std::string>& folders);

/// What `read` finds in each folder, back in the order in which it was dealt out. Throws UserError.
template <typename Item>
std::vector<Item> join_shards(const std::vector<fs::path>& ordered,
                              const std::function<std::vector<Item>(const fs::path&)>& read) {
    std::vector<std::vector<Item>> hands;
    for (const auto& folder : ordered) {
        try {
            hands.push_back(read(folder));
        } catch (const std::exception& error) {
            throw UserError(Diagnostics{{folder, 0, std::string("this shard is damaged: ") + error.what(),
                                         "run its --shard command again"}});
        }
    }
    std::vector<Item> items;
    for (size_t round = 0; round < hands[0].size(); ++round) {
        for (auto& hand : hands) {
            if (round < hand.size()) items.push_back(std::move(hand[round]));
        }
    }
    return items;
}

void save_graded_shard(const fs::path& folder, const ClassResults& results,
                       const std::optional<GradebookRequest>& gradebook);
ClassResults merge_graded_shards(const std::vector<fs::path>& ordered);
/// The gradebook that the shard was given, if any.
std::optional<GradebookRequest> saved_gradebook(const fs::path& folder);

}  // namespace judge
