#include "runner/disk_room.hpp"

#include <fcntl.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr Bytes least_room = mebibytes(1);
/// A compiler that fails removes what it wrote, so the disk may no longer look quite full.
constexpr Bytes room_after_complaint = mebibytes(64);

/// Unlike the free space, this also shows a quota.
bool can_take(const fs::path& folder, Bytes size) {
    const TemporaryFolder trial(folder);
    const Fd file = open_for_writing(trial.path() / "room");
    const int error = ::posix_fallocate(file.get(), 0, static_cast<off_t>(size.count));
    return error != ENOSPC && error != EDQUOT;
}

}  // namespace

void require_disk_room(const fs::path& folder, std::string_view errors) {
    const bool complains = contains(errors, "No space left") || contains(errors, "quota exceeded");
    const bool has_room =
        complains ? can_take(folder, room_after_complaint) : fs::space(folder).available >= least_room.count;
    if (has_room) return;
    throw Fault(
        "the cache's disk is full\n  hint: make room, or set JUDGE_CACHE_DIR to a folder on another disk");
}

}  // namespace judge
