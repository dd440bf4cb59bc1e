// A part of a run, the label that it leaves in its folder, and how parts are joined.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "base/files.hpp"

namespace judge {

/// Students or problems are dealt out to the shards in turn, like cards.
struct Shard {
    size_t index = 1;  ///< From 1.
    size_t count = 1;

    /// "2/5". Throws UserError.
    static Shard parse(const std::string& text);
    bool holds(size_t position) const { return position % count == index - 1; }
};

/// What a finished shard says of itself. It is written last, so a shard that has one is whole.
struct ShardLabel {
    Shard shard{};
    std::string command{};   ///< "grade" or "verify".
    std::string identity{};  ///< Equal in all shards of one run.
    bool has_judge_error = false;
    std::string column{};
    std::string encoding{};
};

void write_shard_label(const fs::path& folder, const ShardLabel& label);
void remove_shard_label(const fs::path& folder);
/// Nothing if there is none, or it is damaged.
std::optional<ShardLabel> read_shard_label(const fs::path& folder);

/// The folders in the order of their shards. Throws UserError naming each missing, repeated or foreign one.
std::vector<fs::path> order_shards(const std::vector<std::string>& folders);

/// What `read` finds in each folder, back in the order in which it was dealt out. Throws UserError.
template <typename Item>
std::vector<Item> join_shards(const std::vector<fs::path>& ordered,
                              const std::function<std::vector<Item>(const fs::path&)>& read) {
    std::vector<std::vector<Item>> hands;
    size_t rounds = 0;
    for (const fs::path& folder : ordered) {
        try {
            hands.push_back(read(folder));
        } catch (const std::exception& error) {
            const std::string message = std::string("this shard is damaged: ") + error.what();
            throw UserError(Diagnostics{{folder, 0, message, "run its --shard command again"}});
        }
        rounds = std::max(rounds, hands.back().size());
    }

    std::vector<Item> items;
    for (size_t round = 0; round < rounds; ++round) {
        for (std::vector<Item>& hand : hands) {
            if (round < hand.size()) items.push_back(std::move(hand[round]));
        }
    }
    return items;
}

}  // namespace judge
