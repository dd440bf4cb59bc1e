// The texts are as release 1.0 wrote them, for three synthetic students in two shards.
#include "storage/released.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "storage/graded_shard.hpp"
#include "storage/shard.hpp"

namespace judge {
namespace {

const std::string released_label =
    R"~({"schema":1,"command":"grade","shard":"1/2",)~"
    R"~("identity":"70f2ec94a8fd5b77cdcfe6c6af79956c1c81b55733211035199065cb2c1e5659","judge_error":false,)~"
    R"~("column":"","encoding":""})~"
    "\n";

const std::string released_heading =
    R"~({"schema":1,"sandbox":"namespaces","title":"Week 1","platform":"canvas","max_total":100,)~"
    R"~("late_penalty":"1/10","problems":[{"name":"double","title":"Double","weight":1,"max_score":100,)~"
    R"~("exact_weight":"1","exact_max_score":"100"}],"stray_files":[]})~"
    "\n";

const std::string released_first_hand =
    R"~({"name":"synthetic01","student_id":"101","key":"synthetic01_101","late":true,"total":90,)~"
    R"~("manual_total":null,"flags":[],"files":[{"path":"synthetic01_LATE_101_1_double.py",)~"
    R"~("status":"judged","reason":"double"}],"moodle_folder":"","entries":[{"score":100,)~"
    R"~("manual_score":null,"sources":[{"name":"solution.py","text":"print(int(input()) * 2)\n"}],)~"
    R"~("result":{"submission":"the submission","problem":"double","verdict":"AC","score":100,)~"
    R"~("max_score":100,"exact_score":"100","exact_max_score":"100","language":"python","message":"",)~"
    R"~("groups":[{"name":"small","verdict":"AC","score":40,"max_score":40},{"name":"large",)~"
    R"~("verdict":"AC","score":60,"max_score":60}],"cases":[{"name":"small/01","verdict":"AC",)~"
    R"~("cpu_ms":95.682,"wall_ms":197.361,"memory_kib":13528,"message":"","time_limit_ms":1000.0,)~"
    R"~("group":0,"visible":true},{"name":"large/01","verdict":"AC","cpu_ms":81.772,"wall_ms":173.158,)~"
    R"~("memory_kib":13700,"message":"","time_limit_ms":1000.0,"group":1}],"machine":"node"}}]})~"
    "\n"
    R"~({"name":"synthetic03","student_id":"103","key":"synthetic03_103","late":false,"total":7.5,)~"
    R"~("manual_total":"15/2",)~"
    R"~("flags":["synthetic03_103_3_notes.txt: not source code in a known language"],)~"
    R"~("files":[{"path":"synthetic03_103_3_notes.txt","status":"flagged",)~"
    R"~("reason":"not source code in a known language"}],"moodle_folder":"","entries":[{"score":null,)~"
    R"~("manual_score":null,"sources":[],"result":{"submission":"","problem":"double","verdict":"SKIP",)~"
    R"~("score":null,"max_score":100,"exact_score":null,"exact_max_score":"100","language":"",)~"
    R"~("message":"no program was found; see the flagged files","groups":[],"cases":[]}}]})~"
    "\n";

const std::string released_second_hand =
    R"~({"name":"synthetic02","student_id":"102","key":"synthetic02_102","late":false,"total":40,)~"
    R"~("manual_total":null,"flags":[],"files":[{"path":"synthetic02_102_2_double.py","status":"judged",)~"
    R"~("reason":"double"}],"moodle_folder":"","entries":[{"score":40,"manual_score":null,)~"
    R"~("sources":[{"name":"solution.py","text":"print(int(input()) + 1)\n"}],)~"
    R"~("result":{"submission":"the submission","problem":"double","verdict":"WA","score":40,)~"
    R"~("max_score":100,"exact_score":"40","exact_max_score":"100","language":"python","message":"",)~"
    R"~("groups":[{"name":"small","verdict":"AC","score":40,"max_score":40},{"name":"large",)~"
    R"~("verdict":"WA","score":0,"max_score":60}],"cases":[{"name":"small/01","verdict":"AC",)~"
    R"~("cpu_ms":129.004,"wall_ms":289.574,"memory_kib":13572,"message":"","time_limit_ms":1000.0,)~"
    R"~("group":0,"visible":true},{"name":"large/01","verdict":"WA","cpu_ms":115.225,"wall_ms":283.366,)~"
    R"~("memory_kib":13580,"message":"line 1, column 1: expected 100, found 51","time_limit_ms":1000.0,)~"
    R"~("group":1,"evidence":{"input":"50\n","input_is_whole":true,"expected":"100","actual":"51",)~"
    R"~("caret":[0,0]}}],"machine":"node"}}]})~"
    "\n";

const std::string released_verification =
    R"~({"schema":1,"sandbox":"namespaces","strict":false,"problems":[{"path":"double","passed":true,)~"
    R"~("checks":[{"name":"cases","status":"passed","message":"2 cases, with nothing to validate them",)~"
    R"~("hint":"","file":"double/judge.yaml","line":0},{"name":"solutions","status":"skipped",)~"
    R"~("message":"there is no reference or solution to check the answers with","hint":"",)~"
    R"~("file":"double/judge.yaml","line":0}]}]})~"
    "\n";

ClassResults merged_released_shards(const std::string& second_hand = released_second_hand) {
    const TemporaryFolder folder(fs::temp_directory_path());
    const fs::path first = folder.path() / "1";
    const fs::path second = folder.path() / "2";
    write_file(first / "shard.json", released_label);
    write_file(first / "shard-students.jsonl", released_heading + released_first_hand);
    write_file(second / "shard.json", replace_all(released_label, "1/2", "2/2"));
    write_file(second / "shard-students.jsonl", released_heading + second_hand);
    return merge_graded_shards(order_shards({second.string(), first.string()}));
}

TEST(ReleasedShards, GiveTheGradesThatTheyGaveThen) {
    const ClassResults results = merged_released_shards();
    std::vector<std::string> grades;
    for (const StudentRecord& student : results.students)
        grades.push_back(student.key + " " + student.id + " " + to_string(results.total(student).value()));
    EXPECT_EQ(join(grades, ", "), "synthetic01_101 101 90, synthetic02_102 102 40, synthetic03_103 103 7.5");
    EXPECT_EQ(results.title, "Week 1");
    EXPECT_EQ(results.platform, "canvas");
    EXPECT_EQ(to_string(results.max_total()), "100");
}

TEST(ReleasedShards, KeepAnEmptyScoreEmpty) {
    const StudentRecord flagged = merged_released_shards().students.at(2);
    EXPECT_FALSE(flagged.entries.at(0).score());
    EXPECT_EQ(flagged.files.at(0).fate, FileFate::flagged);
    EXPECT_EQ(flagged.files[0].reason,
              (FileReason{FileReasonKind::stored_text, {"not source code in a known language"}}));
}

TEST(ReleasedShards, KeepCasesAndSources) {
    const Entry entry = merged_released_shards().students.at(1).entries.at(0);
    EXPECT_EQ(entry.sources.at(0).content.text(), "print(int(input()) + 1)\n");
    EXPECT_EQ(to_string(entry.result->groups.at(1).points), "60");

    const CaseResult& passed = entry.result->cases.at(0);
    EXPECT_TRUE(passed.visible);
    EXPECT_EQ(to_string(passed.credit), "1");
    const CaseResult& failed = entry.result->cases.at(1);
    EXPECT_FALSE(failed.visible);
    EXPECT_EQ(to_string(failed.credit), "0");
    EXPECT_EQ(failed.cpu.count(), 115225);
    EXPECT_EQ(failed.cause, quoted_cause("line 1, column 1: expected 100, found 51"));
    EXPECT_EQ(failed.evidence->actual, "51");
    EXPECT_TRUE(failed.evidence->caret);
}

TEST(ReleasedShards, KeepFromStudentsWhatWasTheTeachers) {
    std::string hand = replace_all(released_second_hand, R"("machine":)",
                                   R"("counterexample":{"input":"2","expected":"4","actual":"3",)"
                                   R"("verdict":"WA","message":"","teacher_only":true},"machine":)");
    hand = replace_all(hand, R"(found 51",)",
                       R"(found 51; the sandbox refused the system call socket","refused_call":"socket",)"
                       R"("student_message":"","credit":"1/2",)");
    const auto result = merged_released_shards(hand).students.at(1).entries.at(0).result;
    EXPECT_TRUE(result->counterexample.value().teacher_only);
    const CaseResult& failed = result->cases.at(1);
    EXPECT_EQ(failed.student_message, "");
    EXPECT_EQ(failed.credit.ratio(), "1/2");
    EXPECT_EQ(failed.cause, quoted_cause("line 1, column 1: expected 100, found 51"));
}

TEST(ReleasedShards, AreRefusedIfDamaged) {
    EXPECT_THROW(merged_released_shards(released_second_hand.substr(0, 300)), UserError);
    EXPECT_THROW(merged_released_shards(replace_all(released_second_hand, "WA", "XX")), UserError);
}

TEST(ReleasedShards, OfAVerificationOpenToo) {
    const VerificationRun run = parse_verification(released_verification);
    EXPECT_EQ(run.sandbox, "namespaces");
    EXPECT_FALSE(run.strict);
    const Check& skipped = run.problems.at(0).checks.at(1);
    EXPECT_EQ(skipped.name, "solutions");
    EXPECT_EQ(skipped.status, CheckStatus::skipped);
    EXPECT_EQ(skipped.detail.file, "double/judge.yaml");
}

}  // namespace
}  // namespace judge
