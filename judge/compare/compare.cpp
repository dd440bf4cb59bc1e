// Two cursors skip equal bytes in bulk. Where they stop, the mode decides whether the difference matters.
#include "compare/compare.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "compare/numbers.hpp"
#include "compare/squeeze.hpp"

namespace judge {
namespace {

using Mode = Comparison::Mode;

struct Cursor {
    BlobReader reader;
    uint64_t offset = 0;

    bool at_end() const { return offset >= reader.size(); }
    std::string_view rest(size_t wanted = 1) { return reader.at(offset, wanted); }
    bool in_token() { return !at_end() && !is_space(rest()[0]); }

    void skip_while(bool (*skips)(char)) {
        while (!at_end()) {
            const auto bytes = rest();
            const auto* stop = std::find_if_not(bytes.begin(), bytes.end(), skips);
            offset += static_cast<uint64_t>(stop - bytes.begin());
            if (stop != bytes.end()) return;
        }
    }

    /// Cut off just above the length of a number.
    std::string_view token_from(uint64_t start) {
        const auto bytes = reader.at(start, longest_number + 1).substr(0, longest_number + 1);
        return {bytes.begin(), std::find_if(bytes.begin(), bytes.end(), is_space)};
    }
};

size_t common_length(std::string_view a, std::string_view b, bool ignore_case) {
    constexpr size_t block = 512;
    const size_t size = std::min(a.size(), b.size());
    const auto same = [&](size_t i) {
        return a[i] == b[i] || (ignore_case && to_lower(a[i]) == to_lower(b[i]));
    };
    for (size_t length = 0; length < size;) {
        // Differences cluster, so look at a few bytes before starting on blocks.
        for (const size_t end = std::min(size, length + block); length < end; ++length) {
            if (!same(length)) return length;
        }
        while (length + block <= size && std::memcmp(a.data() + length, b.data() + length, block) == 0)
            length += block;
    }
    return size;
}

class Comparator {
public:
    Comparator(const Blob& expected, const Blob& actual, const Comparison& comparison)
        : expected_{BlobReader(expected)}, actual_{BlobReader(actual)}, comparison_(comparison) {}

    std::optional<Mismatch> run() {
        for (;;) {
            skip_common();
            if (expected_.at_end() && actual_.at_end()) return std::nullopt;
            const Mismatch here{expected_.offset, actual_.offset};
            const bool e = expected_.in_token();
            const bool a = actual_.in_token();
            if ((e && a) || (token_length_ > 0 && (e || a))) {
                if (!pass_number()) return here;
            } else if (comparison_.mode == Mode::tokens) {
                if (!std::exchange(tried_squeezing_, true) &&
                    have_same_tokens(expected_.reader, here.expected, actual_.reader, here.actual))
                    return std::nullopt;
                if (!pass_any_space()) return Mismatch{expected_.offset, actual_.offset};
            } else if (!(comparison_.mode == Mode::lines ? pass_line_end() : pass_carriage_return())) {
                return here;
            }
            token_length_ = 0;
            previous_ = ' ';
            if (comparison_.mode == Mode::tokens && comparison_.has_tolerance()) {
                const auto [from_expected, from_actual] =
                    skip_close_tokens(expected_.rest(), actual_.rest(), comparison_);
                expected_.offset += from_expected;
                actual_.offset += from_actual;
            }
        }
    }

private:
    void skip_common() {
        for (;;) {
            const auto e = expected_.rest();
            const auto a = actual_.rest();
            const auto common = e.substr(0, common_length(e, a, comparison_.ignore_case));
            if (common.empty()) return;
            const auto tail = common.substr(common.size() - std::min(common.size(), longest_number + 1));
            const auto trailing =
                static_cast<size_t>(std::find_if(tail.rbegin(), tail.rend(), is_space) - tail.rbegin());
            token_length_ = trailing + (trailing == common.size() ? token_length_ : 0);
            previous_ = common.back();
            expected_.offset += common.size();
            actual_.offset += common.size();
        }
    }

    bool pass_number() {
        if (!comparison_.has_tolerance() || token_length_ > longest_number) return false;
        const auto e = expected_.token_from(expected_.offset - token_length_);
        const auto a = actual_.token_from(actual_.offset - token_length_);
        if (!within_tolerance(e, a, comparison_)) return false;
        expected_.offset += e.size() - token_length_;
        actual_.offset += a.size() - token_length_;
        return true;
    }

    bool pass_any_space() {
        expected_.skip_while(is_space);
        actual_.skip_while(is_space);
        return expected_.at_end() == actual_.at_end();
    }

    bool pass_line_end() {
        for (Cursor* cursor : {&expected_, &actual_})
            cursor->skip_while([](char c) { return is_space(c) && c != '\n'; });
        if (expected_.at_end() || actual_.at_end()) return pass_any_space();
        return expected_.rest()[0] == '\n' && actual_.rest()[0] == '\n';
    }

    bool pass_carriage_return() {
        Cursor& longer = expected_.rest(2).starts_with('\r') ? expected_ : actual_;
        Cursor& shorter = &longer == &expected_ ? actual_ : expected_;
        if (previous_ == '\r' || !longer.rest(2).starts_with("\r\n") || !shorter.rest().starts_with('\n'))
            return false;
        ++longer.offset;
        return true;
    }

    Cursor expected_;
    Cursor actual_;
    const Comparison& comparison_;
    size_t token_length_ = 0;  ///< How much of the current token both have in common.
    char previous_ = ' ';
    bool tried_squeezing_ = false;
};

}  // namespace

std::optional<Mismatch> find_mismatch(const Blob& expected, const Blob& actual,
                                      const Comparison& comparison) {
    return Comparator(expected, actual, comparison).run();
}

}  // namespace judge
