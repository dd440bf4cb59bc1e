#pragma once

#include <nlohmann/json_fwd.hpp>

#include "model/result.hpp"

namespace judge {

using Json = nlohmann::ordered_json;

inline constexpr int report_schema = 1;

/// Holds all of the result, so that result_from_json() gives it back.
Json to_json(const SubmissionResult& result);
SubmissionResult result_from_json(const Json& json);

Json to_json(const Counterexample& example);
/// Rounded; null if there is none.
Json to_json(const std::optional<Exact>& number);

std::string serialize_result(const SubmissionResult& result);
SubmissionResult parse_result(std::string_view text);

/// Compact. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& json);

/// The report of `run` and `stress`.
std::string json_report(const std::string& sandbox, const std::vector<SubmissionResult>& results);

}  // namespace judge
