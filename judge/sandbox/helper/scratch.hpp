// Folders that a program may write in. It may have left them in any state, and may be changing them still.
// Nothing here follows a link, so nothing outside the folder is touched.
#pragma once

#include <string>

#include "base/units.hpp"

namespace judge::helper {

struct FolderUse {
    Bytes size;
    int files = 0;
};

/// For a running program. Changes only the mode of a folder that its owner cannot look into.
FolderUse measure_folder(const std::string& path);
/// For after its end. Also lets the owner read, write and remove all that is there.
FolderUse reclaim_folder(const std::string& path);
/// Throws if something cannot be removed.
void empty_folder(const std::string& path);

/// Sets the folder's time to zero. The Confinement must see to it that a program cannot forge this.
void mark_clean(const std::string& path);
/// Whether no entry has been made or removed since mark_clean(), and the folder is still usable.
bool is_clean(const std::string& path);

}  // namespace judge::helper
