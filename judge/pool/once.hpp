// Values that are costly to make and that several threads may want at the same moment, such as builds.
#pragma once

#include <map>
#include <mutex>
#include <optional>

namespace judge {

/// One thread at a time works on a name; the others wait, and then find its result.
template <typename Name, typename Value>
class OnceEach {
public:
    /// If `make` throws, nothing is kept, and the next caller tries again. The result lives as long as this.
    template <typename Make>
    const Value& get(const Name& name, const Make& make) {
        Slot& slot = slot_for(name);
        const std::lock_guard lock(slot.mutex);
        if (!slot.value) slot.value.emplace(make());
        return *slot.value;
    }

private:
    struct Slot {
        std::mutex mutex;
        std::optional<Value> value;
    };

    Slot& slot_for(const Name& name) {
        const std::lock_guard lock(mutex_);
        return slots_[name];
    }

    std::mutex mutex_;
    std::map<Name, Slot> slots_;
};

}  // namespace judge
