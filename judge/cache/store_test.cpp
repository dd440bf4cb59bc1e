#include "cache/store.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "base/environment_testing.hpp"
#include "cache/testing.hpp"

namespace judge {
namespace {

TEST_F(Cache, KeepsBytesOfAnySizeForTheNextJudge) {
    for (const size_t size : {0U, 1U, 256U, 257U, 300'000U}) {
        const std::string bytes(size, 'x');
        EXPECT_FALSE(store->find(key_of(size)));
        EXPECT_TRUE(store->put(key_of(size), Blob(bytes)).text() == bytes);
        reopen();
        EXPECT_TRUE(found(key_of(size)) == bytes) << size;
    }
    EXPECT_EQ(store->usage().files, 5U);
    EXPECT_GE(store->usage().size, Bytes{300'000});
}

TEST_F(Cache, MakesOnlyWhatItLacksAndKeepsNoFailure) {
    EXPECT_THROW(store->find_or_make("key", []() -> Blob { throw Fault("full disk"); }), Fault);
    EXPECT_EQ(store->find_or_make("key", [] { return Blob("first"); }).text(), "first");
    EXPECT_EQ(store->find_or_make("key", [] { return Blob("second"); }).text(), "first");
}

TEST_F(Cache, NeverChangesAnEntryThatIsInUse) {
    const std::string first(1000, 'a');
    const Blob in_use = store->put("key", Blob(first));
    EXPECT_EQ(store->put("key", Blob(std::string(1000, 'b'))).text(), first);
    EXPECT_EQ(in_use.text(), first);
}

TEST_F(Cache, KeepsABuildWithEveryFileExecutable) {
    EXPECT_FALSE(store->has_build("key"));
    store->put_build("key", {{"z", Blob("1")}, {"classes/A.class", Blob("2")}, {".seal", Blob("forged")}});
    store->put_build("key", {{"z", Blob("later")}});
    reopen();

    EXPECT_TRUE(store->has_build("key"));
    EXPECT_EQ(read_file(store->build_folder("key") / "z"), "1");
    EXPECT_EQ(::access((store->build_folder("key") / "classes/A.class").c_str(), X_OK), 0);
    EXPECT_EQ(store->usage().builds, 1U);
}

TEST_F(Cache, ThreadsMayStoreTheSameThingsAtOnce) {
    reopen();  // Making the secret leaves a file in the scratch folder.
    const auto fill = [&] {
        for (int round = 0; round < 20; ++round) {
            const std::string bytes(1000, static_cast<char>('a' + round));
            EXPECT_EQ(store->put(key_of(round), Blob(bytes)).text(), bytes);
            store->put_build(key_of(round), {{"program", Blob(bytes)}});
            EXPECT_TRUE(store->has_build(key_of(round)));
        }
    };
    std::thread other(fill);
    fill();
    other.join();
    EXPECT_TRUE(fs::is_empty(store->scratch()));
}

TEST(Store, TrimsOnlyWhenAlone) {
    const TemporaryFolder folder(fs::temp_directory_path());
    Store store(folder.path());
    store.put("key", Blob("bytes"));
    {
        const Store other(folder.path());
        EXPECT_FALSE(store.trim({}));
        EXPECT_EQ(other.find("key").value().text(), "bytes");
    }
    EXPECT_TRUE(store.trim({}));
    EXPECT_FALSE(store.find("key"));
}

TEST_F(Cache, TrimsWhatWasUsedLeastRecently) {
    store->put("unused", Blob("bytes"));
    store->put_build("unused", {{"program", Blob("bytes")}});
    const Bytes half = store->usage().size;
    store->put("used", Blob("bytes"));
    store->put_build("used", {{"program", Blob("bytes")}});
    for (const char* part : {"data", "builds"}) {
        for (const fs::path& entry : list_folder(store->folder() / part)) {
            fs::last_write_time(entry, fs::last_write_time(entry) - 24h);
        }
    }
    ASSERT_TRUE(store->find("used") && store->has_build("used"));

    EXPECT_TRUE(store->trim(half));
    EXPECT_TRUE(store->find("used") && store->has_build("used"));
    EXPECT_FALSE(store->find("unused") || store->has_build("unused"));
}

TEST_F(Cache, ClearsWhatAKilledJudgeLeftAndNothingOfTheUsers) {
    const fs::path leftover = store->folder() / "tmp/killed/half";
    write_file(leftover, "");
    write_file(folder.path() / "tmp/mine", "");
    reopen();
    EXPECT_FALSE(fs::exists(leftover));
    EXPECT_TRUE(fs::exists(folder.path() / "tmp/mine"));
}

TEST_F(Cache, IsTrimmedToTheChosenSizeWhenAJudgeEnds) {
    {
        const ScopedVariable size("JUDGE_CACHE_SIZE", "100KiB");
        reopen();
    }
    store->put("key", Blob(std::string(200'000, 'x')));
    reopen();
    EXPECT_FALSE(store->find("key"));
    EXPECT_EQ(Store::size_limit(), mebibytes(4096));

    const ScopedVariable size("JUDGE_CACHE_SIZE", "100");
    EXPECT_THROW(Store::size_limit(), UserError);
}

TEST(Store, LiesWhereTheEnvironmentSays) {
    const auto folder_given = [](const char* chosen, const char* xdg, const char* home) {
        const ScopedVariable first("JUDGE_CACHE_DIR", chosen);
        const ScopedVariable second("XDG_CACHE_HOME", xdg);
        const ScopedVariable third("HOME", home);
        return Store::default_folder();
    };
    EXPECT_EQ(folder_given("/chosen", "/xdg", "/home"), "/chosen");
    EXPECT_EQ(folder_given("", "/xdg", "/home"), "/xdg/judge");
    EXPECT_EQ(folder_given("", "", "/home"), "/home/.cache/judge");
    EXPECT_THROW(folder_given("", "", ""), UserError);
}

}  // namespace
}  // namespace judge
