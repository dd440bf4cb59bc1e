#include "roster/name_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/archive.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/litter.hpp"
#include "roster/names.hpp"
#include "roster/time_stamp.hpp"

namespace judge {
namespace {

using PartKind = PatternToken::Kind;

constexpr size_t longest_pattern = 200;
constexpr std::string_view pattern_examples =
    "write it like '{id}-{name}/*', '*/{name}/*' or '{name}_{id}_*'";

[[noreturn]] void refuse_pattern(std::string_view mistake, std::string_view hint = pattern_examples) {
    throw UserError(fmt::format("the pattern for names {}", mistake), std::string(hint));
}

bool is_field(const PatternToken& token) {
    return token.kind != PartKind::text && token.kind != PartKind::anything;
}

PartKind field_called(std::string_view word) {
    const std::map<std::string, PartKind> fields{{"name", PartKind::name},
                                                 {"id", PartKind::id},
                                                 {"problem", PartKind::problem},
                                                 {"time", PartKind::time}};
    const auto found = fields.find(lowercase(trim(word)));
    if (found != fields.end()) return found->second;
    refuse_pattern(fmt::format("has no field {{{}}}", word),
                   suggest(word, {"name", "id", "problem", "time"}));
}

/// Removes the first token from `text`, which is not empty.
PatternToken take_token(std::string_view& text) {
    if (text.starts_with('*')) {
        text.remove_prefix(1);
        return {.kind = PartKind::anything};
    }
    if (text.starts_with('}')) refuse_pattern("has a } with no { before it");
    if (text.starts_with('{')) {
        const size_t close = text.find('}');
        if (close == std::string_view::npos) refuse_pattern("has a { with no } after it");
        const PartKind kind = field_called(text.substr(1, close - 1));
        text.remove_prefix(close + 1);
        return {.kind = kind};
    }
    const std::string_view literal = text.substr(0, text.find_first_of("*{}"));
    text.remove_prefix(literal.size());
    return {.kind = PartKind::text, .text = lowercase(literal)};
}

PatternStep parse_step(std::string_view text) {
    if (text.empty()) refuse_pattern("has a slash with nothing before it");
    PatternStep step;
    while (!text.empty()) step.push_back(take_token(text));
    for (size_t i = 1; i < step.size(); ++i) {
        PatternToken& left = step[i - 1];
        PatternToken& right = step[i];
        if (left.kind == PartKind::text || right.kind == PartKind::text) continue;
        if (left.kind != PartKind::id && right.kind != PartKind::id) {
            refuse_pattern("has nothing between two of its fields or stars",
                           "put the text that parts them there");
        }
        (left.kind == PartKind::id ? left : right).is_digits_only = true;
    }
    return step;
}

/// Whether the step ends in "{field}.*", where the star is the extension and not all after the first dot.
bool ends_in_any_extension(const PatternStep& step) {
    const size_t size = step.size();
    return size > 2 && step[size - 1].kind == PartKind::anything && step[size - 2].text == "." &&
           is_field(step[size - 3]);
}

void store_fields(const PatternStep& step, const std::vector<std::string_view>& parts, Owner& owner) {
    for (size_t i = 0; i < step.size(); ++i) {
        const std::string_view part = trim(parts[i]);
        if (step[i].kind == PartKind::name) owner.name = part;
        if (step[i].kind == PartKind::id) owner.id = part;
        if (step[i].kind == PartKind::problem) owner.problem = part;
        if (step[i].kind == PartKind::time) owner.attempt = parse_time_stamp(part).value_or("");
    }
}

/// Where the student's own name for an entry starts: at a star that no field follows.
std::optional<size_t> own_name_start(const PatternStep& step, const std::vector<std::string_view>& parts) {
    std::optional<size_t> start;
    size_t offset = 0;
    for (size_t i = 0; i < step.size(); ++i) {
        if (is_field(step[i])) start.reset();
        if (step[i].kind == PartKind::anything && !start) start = offset;
        offset += parts[i].size();
    }
    return start;
}

/// Fills in the fields, and returns whether the folder matches. An opened archive matches by either name.
bool read_folder_fields(const PatternStep& step, std::string_view name, Owner& owner,
                        const RosterRules& rules) {
    const std::string title = folder_title(name);
    auto parts = match_step(step, title, rules);
    if (!parts && title != name) parts = match_step(step, name, rules);
    if (parts) store_fields(step, *parts, owner);
    return parts.has_value();
}

}  // namespace

NamePattern::NamePattern(std::string_view text) {
    if (!is_utf8(text)) refuse_pattern("is not UTF-8");
    if (text.size() > longest_pattern) {
        refuse_pattern(fmt::format("is longer than {} bytes", longest_pattern));
    }
    std::string clean = replace_all(composed(trim(text)), "\\", "/");
    if (clean.starts_with("./")) clean.erase(0, 2);
    if (clean.empty() || clean.ends_with('/')) clean += '*';

    std::set<PartKind> fields;
    for (const std::string_view step_text : split(clean, '/')) {
        steps_.push_back(parse_step(step_text));
        for (const PatternToken& token : steps_.back()) {
            if (!is_field(token)) continue;
            if (!fields.insert(token.kind).second) {
                refuse_pattern("has a field twice", "write * for one of them");
            }
            last_with_field_ = steps_.size() - 1;
        }
    }
    if (!fields.contains(PartKind::name) && !fields.contains(PartKind::id)) {
        refuse_pattern("needs {name} or {id}");
    }
}

std::optional<std::string> NamePattern::read_last_fields(std::string_view name, bool is_folder, Owner& owner,
                                                         const RosterRules& rules) const {
    PatternStep step = steps_[last_with_field_];
    const bool wants_folder = last_with_field_ + 1 < steps_.size();
    if (wants_folder) {
        if (!is_folder && !has_archive_extension(name)) return std::nullopt;
        if (!read_folder_fields(step, name, owner, rules)) return std::nullopt;
        return std::string(is_folder ? "" : name);
    }
    if (ends_in_any_extension(step)) step.resize(step.size() - 2);
    // A field never takes the extension.
    std::string matched(name);
    if (is_field(step.back())) matched = is_folder ? folder_title(name) : stem_of(name);
    const auto parts = match_step(step, matched, rules);
    if (!parts) return std::nullopt;
    store_fields(step, *parts, owner);

    const std::string_view own_name = name.substr(own_name_start(step, *parts).value_or(name.size()));
    if (!own_name.empty() && !own_name.starts_with('.')) return std::string(own_name);
    return std::string(is_folder ? "" : name);
}

std::optional<Owner> NamePattern::owner_of(std::string_view path, const RosterRules& rules) const {
    const std::vector<std::string_view> names = split(path, '/');
    if (names.size() <= last_with_field_) return std::nullopt;
    Owner owner;
    for (size_t i = 0; i < last_with_field_; ++i) {
        if (names_nobody(names[i]) || !read_folder_fields(steps_[i], names[i], owner, rules)) {
            return std::nullopt;
        }
        const bool is_section =
            owner.name.empty() && owner.id.empty() && std::ranges::none_of(steps_[i], is_field);
        if (is_section) owner.section.append(names[i]).append("/");
    }
    const std::string_view name = names[last_with_field_];
    const bool is_folder = last_with_field_ + 1 < names.size();
    if (names_nobody(name)) return std::nullopt;
    const std::optional<std::string> own_name = read_last_fields(name, is_folder, owner, rules);
    if (!own_name) return std::nullopt;
    for (size_t i = last_with_field_ + 1; is_folder && i < steps_.size(); ++i) {
        if (i >= names.size() || !match_step(steps_[i], names[i], rules)) return std::nullopt;
    }

    if (owner.name.empty()) owner.name = owner.id;
    if (owner.name.empty()) return std::nullopt;
    const auto name_end = static_cast<size_t>(name.data() - path.data()) + name.size();
    // The slash after the entry is kept only if its name is.
    owner.file = *own_name + std::string(path.substr(own_name->empty() ? name_end + 1 : name_end));
    if (!owner.problem.empty()) owner.file.insert(0, owner.problem + "/");
    const bool is_whole_submission = owner.attempt.empty() && (own_name->empty() || *own_name == name);
    if (is_whole_submission && is_folder) owner.packing = Packing::folder;
    if (is_whole_submission && !is_folder && has_archive_extension(name)) owner.packing = Packing::archive;
    return owner;
}

}  // namespace judge
