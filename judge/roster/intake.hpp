// Takes in one student's files, within bounds, so that a hostile or broken upload affects nobody else.
#pragma once

#include "roster/download.hpp"

namespace judge {

class Intake {
public:
    Intake(const DownloadRules& rules, Student& student) : rules_(rules), student_(student) {}

    /// `file` has its paths filled in. An archive is opened, and its members taken in turn.
    void take(SubmittedFile file, const ArchiveMember& member, int depth = 0);

private:
    void take_archive(const SubmittedFile& archive, const ArchiveMember& member, int depth);
    void classify(SubmittedFile& file, const ArchiveMember& member);

    const DownloadRules& rules_;
    Student& student_;
    Bytes unpacked_;
    Bytes kept_;
    size_t members_ = 0;
};

/// A member's name as UTF-8, with forward slashes. Throws UserError if it needs an --encoding.
std::string clean_member_name(const std::string& name, const std::string& encoding);

}  // namespace judge
