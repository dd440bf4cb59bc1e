// Lines are the paths of a download, the first is also a pattern for --names, and the whole is a gradebook.
#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/gradebook.hpp"
#include "roster/names.hpp"
#include "roster/roster.hpp"

namespace judge {
namespace {

/// Each file holds its own name.
Download download_of_lines(const std::string& text) {
    Download download{.location = "lab-submissions", .decoder = Decoder("latin1")};
    for (const std::string_view line : split(text, '\n')) {
        download.paths.push_back(download.decoder.path(std::string(line)));
    }
    download.walk = [paths = download.paths](const MemberVisitor& visit) {
        for (const std::string& path : paths) {
            visit({.name = path,
                   .kind = path.ends_with('/') ? ArchiveMember::Kind::folder : ArchiveMember::Kind::file,
                   .stated_size = path.size(),
                   .read = [&](Bytes /*limit*/) { return Blob(path); }});
        }
    };
    return download;
}

ClassResults class_of(const Download& download, const std::string& names) {
    const auto is_source = [](const fs::path& name) { return is_one_of(extension_of(name), ".c .py"); };
    try {
        const Roster roster =
            read_roster(download, {.is_source = is_source, .problem_names = {"sum"}, .names = names});
        ClassResults results{.platform = roster.platform};
        for (const StudentIdentity& student : roster.students) results.students.push_back({student});
        return results;
    } catch (const UserError&) {
        return {};
    }
}

void try_everything(const std::string& text) {
    const Download download = download_of_lines(text);
    for (const std::string& path : download.paths) without_copy_number(path);
    const ClassResults recognised = class_of(download, "");
    const ClassResults described = class_of(download, std::string(first_line(text)));
    try {
        const Gradebook gradebook({.file = "fuzz.csv", .bytes = text, .encoding = "latin1"}, "Sum");
        gradebook.fill(recognised);
        gradebook.fill(described);
    } catch (const UserError&) {
        return;
    }
}

}  // namespace
}  // namespace judge

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    judge::try_everything(std::string(reinterpret_cast<const char*>(data), size));
    return 0;
}
