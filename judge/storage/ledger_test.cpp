#include "storage/ledger.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"

namespace judge {
namespace {

class LedgerTest : public testing::Test {
protected:
    static constexpr int programs = 12;

    static Key program(int number) { return key_of(number); }
    static StoredResult result_of(int number) {
        return {.cases = {{.verdict = Verdict::WA, .credit = Exact(number) / 100}},
                .trials = {key_of("trial", number)},
                .machine = std::string(static_cast<size_t>(number) * 500, 'm')};
    }

    /// Returns the bytes of the file.
    std::string fill() const {
        {
            Ledger ledger(folder_.path());
            for (int i = 0; i < programs; ++i) ledger.store(program(i), result_of(i));
            ledger.replace_totals({{"synthetic01", "40"}});
        }
        return read_file(file_);
    }

    /// Does what a grading does. The ledger may forget, or stop with advice, but it must not lie.
    void expect_no_wrong_record(const std::string& bytes) const {
        const TemporaryFolder copy(folder_.path());
        write_file(Ledger::file_in(copy.path()), bytes);
        try {
            Ledger ledger(copy.path());
            for (int i = 0; i < programs; ++i) {
                if (const auto found = ledger.find(program(i))) {
                    EXPECT_EQ(to_record(*found), to_record(result_of(i)));
                }
            }
            ledger.store(program(0), result_of(0));
            ledger.replace_totals(ledger.totals());
        } catch (const Fault& error) {
            EXPECT_TRUE(contains(error.what(), "delete it")) << error.what();
        } catch (const UserError& error) {
            EXPECT_TRUE(contains(error.what(), "another --out")) << error.what();
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
    }

    TemporaryFolder folder_{fs::temp_directory_path()};
    fs::path file_ = Ledger::file_in(folder_.path());
};

TEST_F(LedgerTest, KeepsResultsAndTotalsForTheNextGrading) {
    fill();
    Ledger ledger(folder_.path());
    EXPECT_FALSE(ledger.set_aside());
    EXPECT_TRUE(ledger.has(program(3)));
    EXPECT_EQ(to_record(ledger.find(program(3)).value()), to_record(result_of(3)));
    EXPECT_FALSE(ledger.has(program(programs)));
    EXPECT_FALSE(ledger.find(program(programs)));
    EXPECT_EQ(ledger.totals(), (Ledger::Totals{{"synthetic01", "40"}}));
}

TEST_F(LedgerTest, ReplacesWhatItHad) {
    fill();
    Ledger ledger(folder_.path());
    ledger.store(program(3), result_of(4));
    ledger.replace_totals({{"o'synthetic", "no grade"}});
    EXPECT_EQ(to_record(ledger.find(program(3)).value()), to_record(result_of(4)));
    EXPECT_EQ(ledger.totals(), (Ledger::Totals{{"o'synthetic", "no grade"}}));
}

TEST_F(LedgerTest, IsOpenToOneJudgeAtATime) {
    const Ledger first(folder_.path());
    EXPECT_THROW(Ledger{folder_.path()}, UserError);
    EXPECT_FALSE(fs::exists(file_.string() + ".damaged"));
}

TEST_F(LedgerTest, LeavesThatOfANewerJudgeAlone) {
    fill();
    Database(file_).execute("PRAGMA user_version = 2");
    EXPECT_THROW(Ledger{folder_.path()}, UserError);
    EXPECT_EQ(Database(file_).execute("SELECT key FROM programs").size(), size_t{programs});
}

TEST_F(LedgerTest, SetsAnOverwrittenFileAsideEachTime) {
    for (const std::string& junk : {std::string(5000, 'x'), std::string(9000, '\0')}) {
        write_file(file_, junk);
        Ledger ledger(folder_.path());
        EXPECT_EQ(read_file(ledger.set_aside().value()), junk);
        EXPECT_TRUE(ledger.totals().empty());
        ledger.store(program(1), result_of(1));
        EXPECT_TRUE(ledger.find(program(1)));
    }
}

TEST_F(LedgerTest, SetsAsideAFileWithOtherColumns) {
    fill();
    Database(file_).execute("ALTER TABLE programs RENAME COLUMN checksum TO checksun");
    EXPECT_TRUE(Ledger(folder_.path()).set_aside());
}

TEST_F(LedgerTest, SurvivesTruncation) {
    const std::string whole = fill();
    for (size_t kept = 0; kept < whole.size(); kept += 1 + kept / 2) {
        SCOPED_TRACE(kept);
        expect_no_wrong_record(whole.substr(0, kept));
    }
    write_file(file_, whole.substr(0, whole.size() / 2));
    EXPECT_TRUE(Ledger(folder_.path()).set_aside());
}

TEST_F(LedgerTest, SurvivesDamageToItsHeader) {
    constexpr size_t header_size = 64;
    const std::string whole = fill();
    for (size_t place = 0; place < header_size; place += 3) {
        SCOPED_TRACE(place);
        std::string bytes = whole;
        bytes[place] = static_cast<char>(~bytes[place]);
        expect_no_wrong_record(bytes);
    }
}

TEST_F(LedgerTest, SurvivesFlippedBits) {
    const std::string whole = fill();
    // Elsewhere the file is padding, of a page or of a record.
    std::vector<size_t> telling;
    for (size_t place = 0; place < whole.size(); ++place) {
        if (whole[place] != '\0' && whole[place] != 'm') telling.push_back(place);
    }
    for (unsigned seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::string bytes = whole;
        for (unsigned flip = 0; flip <= seed % 4; ++flip) {
            char& byte = bytes[telling[random() % telling.size()]];
            byte = static_cast<char>(byte ^ (1 << random() % 8));
        }
        expect_no_wrong_record(bytes);
    }
}

TEST_F(LedgerTest, ForgetsOnlyTheRowsThatWereChanged) {
    fill();
    {
        Database database(file_);
        database.execute(R"(UPDATE programs SET record = replace(record, '"WA"', '"AC"') WHERE key = ?)",
                         {program(1)});
        database.execute("UPDATE programs SET record = NULL, checksum = NULL WHERE key = ?", {program(2)});
        // A whole row, under another program's key.
        database.execute("UPDATE OR REPLACE programs SET key = ? WHERE key = ?", {program(3), program(4)});
        const std::string later = R"({"cases":[{"verdict":"OF_A_LATER_RELEASE"}]})";
        database.execute("REPLACE INTO programs VALUES (?, ?, ?)",
                         {program(5), later, key_of(program(5), later)});
    }
    Ledger ledger(folder_.path());
    for (int i = 0; i < programs; ++i) EXPECT_EQ(ledger.find(program(i)).has_value(), i < 1 || i > 5) << i;
}

TEST_F(LedgerTest, ReadsTheTotalsOfRelease1AndNotItsResults) {
    {
        Database released(file_);
        released.execute("PRAGMA journal_mode = WAL");
        released.execute(
            "CREATE TABLE results (program TEXT PRIMARY KEY, result TEXT, fingerprints TEXT, search_key "
            "TEXT)");
        released.execute(R"(INSERT INTO results VALUES (?, '{"verdict":"WA","score":40}', '7f10 9a1a', ''))",
                         {program(1)});
        released.execute("CREATE TABLE totals (student TEXT PRIMARY KEY, total TEXT)");
        released.execute("INSERT INTO totals VALUES ('synthetic02_102', '40')");
        released.execute("PRAGMA user_version = 1");
    }
    {
        Ledger ledger(folder_.path());
        EXPECT_FALSE(ledger.set_aside());
        EXPECT_EQ(ledger.totals(), (Ledger::Totals{{"synthetic02_102", "40"}}));
        EXPECT_FALSE(ledger.find(program(1)));
        ledger.store(program(1), result_of(1));
        EXPECT_TRUE(ledger.find(program(1)));
    }
    EXPECT_EQ(Database(file_).execute("SELECT program FROM results").size(), 1U);
}

}  // namespace
}  // namespace judge
