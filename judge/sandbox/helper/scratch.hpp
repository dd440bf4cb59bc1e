// Folders that a program may write in. It may have left them in any state.
#pragma once

#include "sandbox/helper/system.hpp"

namespace judge::helper {

struct FolderUse {
    Bytes size;
    int files = 0;
};

/// Also makes every folder below accessible to its owner again.
FolderUse measure_folder(const std::string& path);
void empty_folder(const std::string& path);

/// Sets the folder's time to zero, which a confined program cannot do.
void mark_clean(const std::string& path);
/// Whether no entry has been made or removed since mark_clean().
bool is_clean(const std::string& path);

}  // namespace judge::helper
