#pragma once

#include <memory>

namespace storm {

/// A value whose copies cost nothing until one of them is changed.
template <class Type>
class CopyOnWrite {
public:
    const Type& operator*() const { return *value_; }
    const Type* operator->() const { return value_.get(); }
    /// Makes a copy of its own, to be changed before anything else is done with this.
    Type& edit() { return *(value_ = std::make_shared<Type>(*value_)); }
    bool operator==(const CopyOnWrite& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<Type> value_ = std::make_shared<Type>();
};

}  // namespace storm
