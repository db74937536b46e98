#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace storm {

/// A list that never allocates. When it is full, a new item pushes out the oldest.
template <class Item, std::size_t Capacity>
class FixedList {
public:
    static constexpr std::size_t capacity = Capacity;

    void push(const Item& item) {
        if (size_ == Capacity) size_ = static_cast<std::size_t>(std::shift_left(begin(), end(), 1) - begin());
        items_[size_++] = item;
    }
    template <class Predicate>
    void removeIf(Predicate unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Item* begin() { return items_.data(); }
    [[nodiscard]] Item* end() { return items_.data() + size_; }
    [[nodiscard]] const Item* begin() const { return items_.data(); }
    [[nodiscard]] const Item* end() const { return items_.data() + size_; }
    const Item& operator[](std::size_t index) const { return items_[index]; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace storm
