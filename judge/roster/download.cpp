#include "roster/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "roster/intake.hpp"
#include "roster/layout.hpp"

namespace judge {
namespace {

using Fate = FileNote::Fate;
using Kind = ArchiveMember::Kind;
using Visit = std::function<void(const ArchiveMember&)>;
/// Visits every member of a download, in the same order each time.
using Walk = std::function<void(const Visit&)>;

constexpr size_t most_download_files = 1'000'000;

void walk_folder(const fs::path& folder, const std::string& prefix, const fs::path& skipped,
                 const Visit& visit) {
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), fs::directory_iterator{});
    std::sort(entries.begin(), entries.end());
    for (const auto& entry : entries) {
        throw_if_interrupted();
        const std::string name = prefix + entry.path().filename().string();
        const bool is_folder = !entry.is_symlink() && entry.is_directory();
        const bool is_readable =
            entry.is_symlink() || ::access(entry.path().c_str(), is_folder ? R_OK | X_OK : R_OK) == 0;
        if (is_folder && entry.path() == skipped) continue;
        if (is_folder && is_readable &&
            (prefix.empty() || litter_reason(name.substr(prefix.size()) + "/x").empty()) &&
            name.size() < 2000) {
            visit({.name = name + "/", .kind = Kind::folder});
            walk_folder(entry.path(), name + "/", skipped, visit);
            continue;
        }
        // A folder of litter, such as .git, counts as one file.
        const bool is_file = !entry.is_symlink() && entry.is_regular_file() && is_readable;
        visit({.name = is_folder ? name + "/*" : name,
               .kind = is_file ? Kind::file : Kind::special,
               .stated_size = is_file ? entry.file_size() : 0,
               .read = [&](Bytes /*limit*/) { return Blob::of_file(entry.path()); }});
    }
}

std::vector<std::string> list_paths(const Walk& walk, const std::string& encoding) {
    std::vector<std::string> paths;
    walk([&](const ArchiveMember& member) {
        if (paths.size() == most_download_files)
            throw ArchiveError(fmt::format("it holds more than {} files", most_download_files));
        std::string path = clean_member_name(member.name, encoding);
        if (!path.empty())
            paths.push_back(member.kind == Kind::folder && !path.ends_with('/') ? path + "/"
                                                                                : std::move(path));
    });
    return paths;
}

/// Blackboard's receipt starts "Name: Ana Lima (alima)".
void read_receipt(const ArchiveMember& member, Student& student) {
    if (member.kind != Kind::file || member.stated_size > mebibytes(1).count) return;
    const std::string text = normalize_text(member.read(mebibytes(1)).read(0, 500));
    const auto line = trim(first_line(text));
    const size_t colon = line.find(':');
    const size_t bracket = line.rfind('(');
    if (colon >= bracket || bracket == std::string_view::npos || !line.ends_with(')') || !is_utf8(line))
        return;
    student.name = composed(trim(line.substr(colon + 1, bracket - colon - 1)));
    student.id = line.substr(bracket + 1, line.size() - bracket - 2);
}

void keep_latest_attempt(Student& student) {
    for (SubmittedFile& file : student.files) {
        if (file.attempt == student.submitted_at) continue;
        file.content.reset();
        file.note = {file.note.path, Fate::ignored, "from an earlier attempt"};
    }
}

void give_keys(std::vector<Student>& students) {
    std::stable_sort(students.begin(), students.end(), [](const Student& a, const Student& b) {
        return a.name == b.name ? natural_less(a.id, b.id)
                                : natural_less(lowercase(a.name), lowercase(b.name));
    });
    std::set<std::string> taken;
    for (Student& student : students) {
        std::string base = abbreviate(printable_line(student.name), 120) +
                           (student.id.empty() || student.id == student.name
                                ? ""
                                : "_" + abbreviate(printable_line(student.id), 60));
        std::replace_if(
            base.begin(), base.end(),
            [](char c) {
                return contains("/\\:*?\"<>|", {&c, 1});
            },
            '_');
        if (base.empty() || base[0] == '.' || base[0] == '-') base.insert(0, "_");
        student.key = base;
        // Folded to lower case, for file systems that ignore it.
        for (int number = 2; !taken.insert(lowercase(student.key)).second; ++number)
            student.key = fmt::format("{}_{}", base, number);
    }
}

Download read_students(const Walk& walk, const Layout& layout, const DownloadRules& rules) {
    struct Arrival {
        explicit Arrival(const DownloadRules& download_rules) : intake(download_rules, student) {}
        Student student;
        Intake intake;
    };
    Download download{.platform = layout.platform()};
    std::map<std::string, Arrival> arrivals;
    walk([&](const ArchiveMember& member) {
        const std::string path = clean_member_name(member.name, rules.encoding);
        const bool is_folder = member.kind == Kind::folder;
        // An empty folder still names a student.
        const auto owner = layout.owner_of(is_folder ? (fs::path(path) / "x").string() : path);
        if (!owner) {
            const std::string litter = litter_reason(path);
            const bool matters = litter.empty() && (!is_safe_relative(path) ||
                                                    (layout.platform() != Platform::lemon &&
                                                     (rules.is_source(path) || has_archive_extension(path))));
            if (!is_folder)
                download.stray_files.push_back(
                    {path, matters ? Fate::flagged : Fate::ignored,
                     !litter.empty()          ? litter
                     : is_safe_relative(path) ? "belongs to no student"
                                              : "its path leads out of the download, so it was not read"});
            return;
        }
        if (is_folder && !layout.is_submission(path)) return;
        auto [place, is_new] =
            arrivals.try_emplace(owner->id.empty() ? lowercase(owner->name) : owner->id, rules);
        Student& student = place->second.student;
        if (is_new)
            static_cast<StudentIdentity&>(student) = {
                .name = owner->name, .id = owner->id, .moodle_folder = owner->moodle_folder};
        student.late = student.late || owner->late;
        student.submitted_at = std::max(student.submitted_at, owner->attempt);
        if (is_folder) return;
        if (owner->file.empty()) {
            read_receipt(member, student);
            student.files.push_back(
                {.note = {path, Fate::ignored, "the platform's receipt"}, .attempt = owner->attempt});
        } else {
            place->second.intake.take(
                {.note = {path}, .name = owner->file, .attempt = owner->attempt, .upload = owner->upload},
                member);
        }
    });
    for (auto& [id, arrival] : arrivals) {
        keep_latest_attempt(arrival.student);
        download.students.push_back(std::move(arrival.student));
    }
    give_keys(download.students);
    return download;
}

Download read_walk(const Walk& walk, const std::string& name, const DownloadRules& rules, bool may_unwrap) {
    std::vector<std::string> paths = list_paths(walk, rules.encoding);
    const Layout layout(name, paths, rules.problem_names);
    std::erase_if(
        paths, [](const std::string& path) { return path.ends_with('/') || !litter_reason(path).empty(); });
    if (may_unwrap && layout.platform() == Platform::plain && paths.size() == 1 &&
        has_archive_extension(paths[0])) {
        // The download itself, left in a folder or zipped again; or else a class of one.
        std::optional<Download> inner;
        walk([&](const ArchiveMember& member) {
            if (member.kind != Kind::file || clean_member_name(member.name, rules.encoding) != paths[0])
                return;
            const Blob archive = member.read(mebibytes(4096));
            try {
                inner = read_walk([&](const Visit& visit) { read_archive(archive, rules.scratch, visit); },
                                  paths[0], rules, false);
            } catch (const ArchiveError&) {
                inner.reset();
            }
        });
        if (inner && inner->platform != Platform::plain) return *inner;
    }
    return read_students(walk, layout, rules);
}

}  // namespace

Download read_download(const fs::path& path, const DownloadRules& rules) try {
    if (!fs::is_directory(path) && !fs::is_regular_file(path))
        throw UserError("no such folder or archive: " + path.string(), "name the course site's download");
    if (!rules.encoding.empty()) convert_encoding("", rules.encoding, "UTF-8");
    const Walk walk = [&](const Visit& visit) {
        if (fs::is_directory(path)) return walk_folder(fs::canonical(path), "", rules.skipped_folder, visit);
        read_archive(Blob::of_file(path), rules.scratch, visit);
    };
    Download download = read_walk(walk, base_name(path), rules, true);
    if (download.students.empty())
        throw UserError(path.string() + " holds no submissions",
                        "it should have a file or folder for each student");
    return download;
} catch (const ArchiveError& error) {
    throw UserError(fmt::format("cannot read {}: {}", path.string(), error.what()),
                    "name a folder or an archive; if it is damaged, download it again");
}

}  // namespace judge
