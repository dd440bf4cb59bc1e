#include "sandbox/streams.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Streams, APipeTellsSilenceFromItsEnd) {
    Pipe pipe(Pipe::Judge::reads);
    EXPECT_EQ(pipe.read_some(), "");
    EXPECT_FALSE(pipe.ended);
    write_all(pipe.writing.get(), "words");
    pipe.writing.close();
    EXPECT_EQ(pipe.read_some(), "words");
    EXPECT_EQ(pipe.read_some(), "");
    EXPECT_TRUE(pipe.ended);
}

TEST(Streams, ShortErrorsAreKeptWhole) {
    RunResult result;
    const std::string text(20000, 'x');
    append_errors(result, text);
    append_errors(result, "end");
    EXPECT_EQ(result.errors(), text + "end");
}

TEST(Streams, LongErrorsKeepTheirStartAndEnd) {
    RunResult result;
    append_errors(result, "start");
    for (int i = 0; i < 100; ++i) append_errors(result, std::string(1000, 'x'));
    append_errors(result, "end");
    EXPECT_TRUE(result.error_head.starts_with("start"));
    EXPECT_TRUE(result.error_tail.starts_with("\n...\nx"));
    EXPECT_TRUE(result.error_tail.ends_with("xend"));
    EXPECT_EQ(result.errors().size(), 32768U);
}

TEST(Streams, ASealedCopyCanOnlyBeRead) {
    const Fd file = sealed_copy(Blob("input"));
    EXPECT_EQ(::pwrite(file.get(), "x", 1, 0), -1);
    EXPECT_EQ(::ftruncate(file.get(), 0), -1);
    std::string text;
    read_chunks(file.get(), [&](std::string_view chunk) { text += chunk; });
    EXPECT_EQ(text, "input");
}

TEST(Streams, WaitingTellsWhichEventHappened) {
    const Pipe pipe(Pipe::Judge::writes);
    std::array events{pollfd{}, when_readable(pipe.reading.get()), when_writable(pipe.writing.get())};
    wait_for(events, no_timeout);
    EXPECT_FALSE(has_happened(events[1]));
    EXPECT_TRUE(has_happened(events[2]));
}

}  // namespace
}  // namespace judge
