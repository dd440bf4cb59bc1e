#pragma once
#include "model/result.hpp"
namespace judge {
inline std::string run_page(const std::string&, const std::vector<SubmissionResult>&,
                            const std::vector<std::vector<NamedBlob>>&) {
    throw UserError("--html is not supported yet");
}
}  // namespace judge
