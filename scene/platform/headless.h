#pragma once

#include <string>
#include <vector>

namespace storm {

/// The names of the devices that can draw without a display, GPUs first. Call it where no context is current.
std::vector<std::string> graphicsDevices();

/// An OpenGL 3.3 context that needs no display. It is current on the thread that made it.
class HeadlessContext {
public:
    /// `device` is a number in `graphicsDevices`, from 0, or part of a name; without one it takes the first. Throws if
    /// there is none.
    explicit HeadlessContext(const std::string& device = {});
    /// On an instance of the driver that the window and the other contexts do not use, where the system offers one.
    struct Separate {};
    explicit HeadlessContext(Separate tag);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext() { close(); }

private:
    friend std::vector<std::string> graphicsDevices();
    struct Unopened {};
    explicit HeadlessContext(Unopened /*tag*/) {}

    /// Makes each device current in turn, until `accept` takes one.
    template <class Accept>
    bool search(Accept accept);
    bool open(void* display);
    void close();

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace storm
