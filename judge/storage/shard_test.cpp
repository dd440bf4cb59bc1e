#include "storage/shard.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "storage/graded_shard.hpp"
#include "storage/record.hpp"

namespace judge {
namespace {

class ShardTest : public testing::Test {
protected:
    std::string labelled(const std::string& name, const ShardLabel& label) const {
        write_shard_label(folder_.path() / name, label);
        return folder_.path() / name;
    }

    static std::string complaint_about(const std::vector<std::string>& folders) {
        try {
            order_shards(folders);
        } catch (const UserError& error) {
            return error.what();
        }
        return "";
    }

    static ClassResults class_of(const std::vector<std::string>& keys, const std::string& language = "c") {
        ClassResults results{.title = "Week 1", .sandbox = "landlock", .problems = {{.name = "sum"}}};
        for (const std::string& key : keys) {
            const Entry entry{std::make_shared<const SubmissionResult>(
                                  SubmissionResult{.language = language, .score = Exact(100) / 3}),
                              {{"solution.c", Blob("// caf\xE9\r\n")}}};
            results.students.push_back({{.key = key}, {}, {entry}});
        }
        return results;
    }

    TemporaryFolder folder_{fs::temp_directory_path()};
    fs::path first_ = folder_.path() / "1";
    fs::path second_ = folder_.path() / "2";
};

TEST_F(ShardTest, ParsesOnlyAPartOfAWhole) {
    EXPECT_EQ(Shard::parse("2/5").index, 2U);
    EXPECT_EQ(Shard::parse("2/5").count, 5U);
    for (const char* text : {"", "2", "0/5", "6/5", "-1/5", "1/2/3", "a/b", "1/10001"})
        EXPECT_THROW(Shard::parse(text), UserError) << text;
}

TEST_F(ShardTest, JoiningUndoesDealing) {
    const std::vector<size_t> all{0, 1, 2, 3, 4, 5, 6};
    for (size_t count = 1; count <= all.size() + 2; ++count) {
        std::vector<fs::path> names;
        for (size_t index = 1; index <= count; ++index)
            names.emplace_back(std::to_string(index) + "/" + std::to_string(count));
        const auto hand_of = [&](const fs::path& name) {
            std::vector<size_t> hand = all;
            std::erase_if(hand, [&](size_t position) { return !Shard::parse(name).holds(position); });
            return hand;
        };
        EXPECT_EQ(join_shards<size_t>(names, hand_of), all) << count;
    }
}

TEST_F(ShardTest, LabelsComeBackAsWritten) {
    write_shard_label(first_, {{2, 3}, "grade", "abc", true, "Lab 1", "GBK"});
    const ShardLabel label = read_shard_label(first_).value();
    EXPECT_EQ(label.shard.index, 2U);
    EXPECT_EQ(label.shard.count, 3U);
    EXPECT_EQ(join({label.command, label.identity, label.column, label.encoding}, "|"),
              "grade|abc|Lab 1|GBK");
    EXPECT_TRUE(label.has_judge_error);
    remove_shard_label(first_);
    EXPECT_FALSE(read_shard_label(first_));
}

TEST_F(ShardTest, ADamagedLabelIsNoLabel) {
    write_shard_label(first_, {{2, 3}, "grade", "abc"});
    const std::string whole = read_file(first_ / "shard.json");
    for (const std::string& text : {whole.substr(0, 20), replace_all(whole, "identity", "identitx"),
                                    replace_all(whole, ":1", ":2"), replace_all(whole, "2/3", "7/3")}) {
        write_file(first_ / "shard.json", text);
        EXPECT_FALSE(read_shard_label(first_)) << text;
    }
}

TEST_F(ShardTest, OrdersTheShardsOfOneRunAndNoOthers) {
    const std::string one = labelled("one", {{1, 2}, "grade", "run"});
    const std::string two = labelled("two", {{2, 2}, "grade", "run"});
    EXPECT_EQ(order_shards({two, one}), (std::vector<fs::path>{one, two}));

    EXPECT_TRUE(contains(complaint_about({two}), "1/2 is missing"));
    EXPECT_TRUE(contains(complaint_about({one, two, one}), "1/2 is repeated"));
    EXPECT_TRUE(contains(complaint_about({one, two, first_}), "not a finished shard"));
    for (const ShardLabel& foreign :
         {ShardLabel{{2, 2}, "grade", "other"}, ShardLabel{{3, 3}, "grade", "run"},
          ShardLabel{{2, 2}, "verify", "run"}}) {
        EXPECT_TRUE(contains(complaint_about({one, labelled("foreign", foreign)}), "does not match"));
    }
}

TEST_F(ShardTest, MergingGivesTheClassThatWasSplit) {
    ClassResults elsewhere = class_of({"b"});
    elsewhere.sandbox = "namespaces";
    save_graded_shard(first_, class_of({"a", "c"}), std::nullopt);
    save_graded_shard(second_, elsewhere, std::nullopt);

    ClassResults whole = class_of({"a", "b", "c"});
    whole.sandbox = "landlock+namespaces";
    EXPECT_EQ(to_record(merge_graded_shards({first_, second_})), to_record(whole));
}

TEST_F(ShardTest, AShardMayHaveNobody) {
    save_graded_shard(first_, class_of({"a"}), std::nullopt);
    save_graded_shard(second_, class_of({}), std::nullopt);
    EXPECT_EQ(to_record(merge_graded_shards({first_, second_})), to_record(class_of({"a"})));
}

TEST_F(ShardTest, KeepsNoExecutable) {
    save_graded_shard(first_, class_of({"a"}, "executable"), std::nullopt);
    EXPECT_TRUE(merge_graded_shards({first_}).students.at(0).entries.at(0).sources.empty());
}

TEST_F(ShardTest, LeavesNothingOfAnEarlierRun) {
    save_graded_shard(first_, class_of({"a"}), "the gradebook");
    EXPECT_EQ(read_file(saved_gradebook_in(first_)), "the gradebook");
    write_file(first_ / "shard-students.jsonl", "from release 1.0");

    save_graded_shard(first_, class_of({"b"}), std::nullopt);
    EXPECT_FALSE(fs::exists(saved_gradebook_in(first_)));
    EXPECT_EQ(merge_graded_shards({first_}).students.at(0).key, "b");
}

TEST_F(ShardTest, RefusesDamagedRecords) {
    save_graded_shard(first_, class_of({"a", "b"}), std::nullopt);
    const fs::path file = first_ / "shard-records.jsonl";
    const std::string whole = read_file(file);
    const std::string student(split(whole, '\n').at(1));
    for (const std::string& text :
         {std::string(), whole.substr(0, whole.size() / 2), replace_all(whole, "100/3", "200/3"),
          replace_all(whole, student + "\n", "")}) {
        write_file(file, text);
        EXPECT_THROW(merge_graded_shards({first_}), UserError) << text;
    }
    fs::remove(file);
    EXPECT_THROW(merge_graded_shards({first_}), UserError);
}

TEST_F(ShardTest, RefusesAStudentWithoutAResultForEachProblem) {
    ClassResults results = class_of({"a"});
    results.problems.push_back({.name = "another"});
    save_graded_shard(first_, results, std::nullopt);
    EXPECT_THROW(merge_graded_shards({first_}), UserError);
}

}  // namespace
}  // namespace judge
