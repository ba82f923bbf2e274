// The few things that only the operating system knows.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace glimmerdeep {

std::filesystem::path executable_folder();
/// Where saves and settings belong; empty when the system has no such place.
std::optional<std::filesystem::path> preference_folder();
/// Waits until the player closes it. Does nothing without a display.
void show_error_box(const std::string& title, const std::string& message);
/// Sets the environment and the heap up for playing. Neither may change once a second thread runs.
void prepare_process();

}  // namespace glimmerdeep
