// Lists the fields of a struct and the names of an enum once, so that keys and stored records are made from
// the type itself and cannot leave anything out.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

/// Follows a struct, and lists all of its fields in order. The list goes through a structured binding, so a
/// new field does not compile until it is listed.
#define JUDGE_FIELDS(Type, ...)                                         \
    template <typename Value>                                           \
    requires std::same_as<std::remove_const_t<Value>, Type>             \
    auto fields_of(Value& whole_value) {                                \
        auto& [__VA_ARGS__] = whole_value;                              \
        return std::tie(__VA_ARGS__);                                   \
    }                                                                   \
    constexpr std::string_view listed_names(const Type* /*selector*/) { \
        return #__VA_ARGS__;                                            \
    }                                                                   \
    static_assert(std::is_class_v<Type>)

/// Declares an enum whose values know their names. Stored files and the catalogue of words use the names.
#define JUDGE_ENUM(Type, ...)                                           \
    enum class Type { __VA_ARGS__ };                                    \
    constexpr std::string_view listed_names(const Type* /*selector*/) { \
        return #__VA_ARGS__;                                            \
    }                                                                   \
    static_assert(std::is_enum_v<Type>)

namespace judge {

template <typename Value>
concept HasFields = requires(const Value& value) {
    fields_of(value);
};

/// The names that JUDGE_FIELDS or JUDGE_ENUM listed, in order.
template <typename Type>
inline constexpr auto names_in = [] {
    constexpr std::string_view list = listed_names(static_cast<const Type*>(nullptr));
    std::array<std::string_view, static_cast<size_t>(std::ranges::count(list, ',')) + 1> names;
    size_t start = 0;
    for (std::string_view& name : names) {
        start = list.find_first_not_of(", ", start);
        name = list.substr(start, list.find(',', start) - start);
        start += name.size();
    }
    return names;
}();

/// Calls `visit(name, field)` for each field, in order.
template <HasFields Value, typename Visitor>
void for_each_field(Value& value, const Visitor& visit) {
    const auto* name = names_in<std::remove_const_t<Value>>.begin();
    std::apply([&](auto&... field) { (visit(*name++, field), ...); }, fields_of(value));
}

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names_in<Enum>[static_cast<size_t>(value)];
}

/// Nothing if the enum has no value of that name.
template <typename Enum>
constexpr std::optional<Enum> value_named(std::string_view name) {
    const auto found = std::ranges::find(names_in<Enum>, name);
    if (found == names_in<Enum>.end()) return std::nullopt;
    return static_cast<Enum>(found - names_in<Enum>.begin());
}

}  // namespace judge
