// Who a student is, as far as the download tells.
#pragma once

#include <string>

#include "base/reflection.hpp"

namespace judge {

struct StudentIdentity {
    std::string name{};
    std::string id{};             ///< The platform's, if it has one.
    std::string key{};            ///< Unique in the class, and usable as a file name.
    std::string moodle_folder{};  ///< What Moodle called the submission.
    bool late = false;
};
JUDGE_FIELDS(StudentIdentity, name, id, key, moodle_folder, late);

}  // namespace judge
