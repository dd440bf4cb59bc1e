// Under Landlock, /tmp and /dev/shm are the machine's own, and out of bounds. But the C library names them
// outright, in tmpfile(), sem_open() and shm_open(). The helper serves those calls from the program's folder
// instead, where the files are private, count towards its size, and go when it does.
//
// The helper does nothing here that the program could not do in its folder, and follows no link.
#pragma once

#include "sandbox/helper/call.hpp"

namespace judge::helper {

/// Whether the call is an open() with O_TMPFILE.
bool asks_for_nameless_file(const Call& call);
Answer lend_nameless_file(const Call& call, const std::string& folder);

/// Serves an open() for reading and writing, a link() or an unlink() in /dev/shm. If it names another place,
/// it goes ahead, for Landlock to decide. Nothing for any other call.
std::optional<Answer> serve_shared_memory(const Call& call, const std::string& folder);

}  // namespace judge::helper
