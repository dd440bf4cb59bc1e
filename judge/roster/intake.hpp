// Takes in the files of one submission, within bounds, so that a bad upload affects nobody else.
#pragma once

#include "roster/roster.hpp"

namespace judge {

class Intake {
public:
    Intake(const Download& download, const RosterRules& rules) : download_(download), rules_(rules) {}

    /// `file` has its paths filled in. Returns it with its note and content, or for an archive what it holds.
    std::vector<SubmittedFile> take(const SubmittedFile& file, const ArchiveMember& member);

private:
    // These throw ArchiveError.
    void take_member(SubmittedFile file, const ArchiveMember& member, int depth);
    void take_archive(const SubmittedFile& archive, const ArchiveMember& member, int depth);
    void count_unpacked(uint64_t size);
    void take_source(SubmittedFile& file, const ArchiveMember& member);
    void take_other(SubmittedFile& file, const ArchiveMember& member);

    bool has_room_for(uint64_t size) const;
    void keep(SubmittedFile& file, Blob content);

    const Download& download_;
    const RosterRules& rules_;
    std::vector<SubmittedFile> taken_;  ///< By the current call of take().
    uint64_t unpacked_ = 0;
    uint64_t kept_ = 0;
    size_t members_ = 0;
};

}  // namespace judge
