#include "grading/problem_names.hpp"

#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "roster/names.hpp"

namespace judge {
namespace {

/// Where words start and end in folded(name): "mySum_v2" has my, sum, v and 2.
std::set<size_t> word_boundaries(const std::string& name) {
    const auto kind = [](char c) {
        return is_digit(c) ? 0 : is_letter(c) ? 1 : static_cast<unsigned char>(c) < 0x80 ? 2 : 3;
    };
    std::set<size_t> boundaries{0, folded(name).size()};
    for (size_t i = 1; i < name.size(); ++i) {
        const bool is_hump = to_lower(name[i]) != name[i] && to_lower(name[i - 1]) == name[i - 1];
        if (is_hump || kind(name[i]) != kind(name[i - 1]))
            boundaries.insert(folded(name.substr(0, i)).size());
    }
    return boundaries;
}

/// A short name counts only as whole words, so that "summary" does not mention "sum".
bool mentions(const std::string& name, const std::string& known) {
    constexpr size_t unmistakable_length = 6;
    const std::string key = folded(name);
    if (known.empty() || !contains(key, known)) return false;
    if (known.size() >= unmistakable_length && !is_digit(known.back())) return true;
    const auto boundaries = word_boundaries(name);
    return known.size() >= 2 && std::any_of(boundaries.begin(), boundaries.end(), [&](size_t start) {
               return boundaries.contains(start + known.size()) && key.substr(start).starts_with(known);
           });
}

std::set<size_t> parts_called(const std::vector<std::string>& names, bool exactly,
                              const Assignment& assignment) {
    std::set<size_t> parts;
    for (size_t i = 0; i < assignment.parts.size(); ++i) {
        for (const auto& known : assignment.parts[i].names) {
            for (const auto& name : names) {
                if (exactly ? folded(name) == known : mentions(name, known)) parts.insert(i);
            }
        }
    }
    return parts;
}

}  // namespace

NamedPart part_named_by(const fs::path& path, const Assignment& assignment) {
    // "add-2.py" may be problem add2, or Canvas's name for a second add.py.
    const std::vector<std::string> own{path.stem(), path.stem().stem(),
                                       fs::path(without_copy_number(path.filename().string())).stem()};
    for (const bool exactly : {true, false}) {
        auto parts = parts_called(own, exactly, assignment);
        const bool is_own = !parts.empty();
        for (fs::path folder = path.parent_path(); parts.empty() && folder.has_relative_path();
             folder = folder.parent_path())
            parts = parts_called({folder.filename()}, exactly, assignment);
        if (parts.size() > 1) return {};
        if (!parts.empty())
            return {*parts.begin(), is_own || parts == parts_called(own, false, assignment),
                    is_own && exactly};
    }
    return {};
}

}  // namespace judge
