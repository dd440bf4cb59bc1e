#include "roster/plain.hpp"

#include "base/text.hpp"
#include "roster/names.hpp"

namespace judge {
namespace {

bool is_teachers_file(std::string_view file) {
    return lowercase(stem_of(file)) == "readme" ||
           is_one_of(extension_of(file), ".csv .xls .xlsx .yaml .yml .json");
}

/// Also splits "ana_sum_2", if Ana is known by a file such as "ana_sum".
std::optional<NameAndProblem> split_loose_name(const std::string& stem, const std::set<std::string>& known,
                                               const RosterRules& rules) {
    if (auto parts = split_off_problem(stem, rules)) return parts;
    const std::optional<std::string> shorter = without_last_label(stem, rules);
    auto parts = shorter ? split_off_problem(*shorter, rules) : std::nullopt;
    if (!parts || !known.contains(parts->name)) return std::nullopt;
    parts->problem += stem.substr(shorter->size());
    return parts;
}

Owner owner_of_loose_file(std::string_view file, const std::set<std::string>& known,
                          const RosterRules& rules) {
    const std::string stem = stem_of(file);
    Owner owner{.file = std::string(file),
                .packing = has_archive_extension(file) ? Packing::archive : Packing::loose};
    owner.name = stem;
    if (const auto parts = split_loose_name(stem, known, rules)) {
        owner.name = parts->name;
        owner.problem = parts->problem;
        owner.file = parts->problem + owner.file.substr(stem.size());
    }
    return owner;
}

}  // namespace

EntryReader plain_reader(const Folder& root, const RosterRules& rules) {
    std::set<std::string> known;
    for (const std::string& file : root.files) {
        if (const auto parts = split_off_problem(stem_of(file), rules)) known.insert(parts->name);
    }
    return [known, &rules](std::string_view entry) -> std::optional<Owner> {
        if (entry.ends_with('/')) {
            Owner owner{.packing = Packing::folder};
            owner.name = entry.substr(0, entry.size() - 1);
            return owner;
        }
        if (is_teachers_file(entry)) return std::nullopt;
        return owner_of_loose_file(entry, known, rules);
    };
}

}  // namespace judge
