// Every picture in use, loaded on first sight and kept.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "glimmerdeep/platform/image.hpp"

namespace glimmerdeep {

/// From a name like "icons/fire.png" to its file.
using AssetFinder = std::function<std::optional<std::filesystem::path>(std::string_view)>;

class Pictures {
public:
    explicit Pictures(AssetFinder finder) : finder_(std::move(finder)) {}

    /// `name` is like "icons/fire". A picture that is missing or unreadable is empty, and draws as nothing.
    const Image& named(std::string_view name);
    const Image& in_file(const std::string& file);
    std::optional<std::filesystem::path> find(std::string_view name) const { return finder_(name); }
    /// Ends the life of every reference handed out.
    void forget();

private:
    AssetFinder finder_;
    std::map<std::string, Image, std::less<>> by_name_;
    std::map<std::string, Image, std::less<>> by_file_;
};

}  // namespace glimmerdeep
