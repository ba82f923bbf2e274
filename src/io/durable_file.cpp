#include "glimmerdeep/io/durable_file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace glimmerdeep {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

#ifdef _WIN32
File create(const std::filesystem::path& file) { return {_wfopen(file.c_str(), L"wb"), std::fclose}; }
bool sync(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void sync_folder(const std::filesystem::path& /*folder*/) {}
#else
File create(const std::filesystem::path& file) { return {std::fopen(file.c_str(), "wb"), std::fclose}; }
bool sync(std::FILE* file) { return fsync(fileno(file)) == 0; }
/// A rename lasts through a power cut only once its folder is synced.
void sync_folder(const std::filesystem::path& folder) {
    if (const File opened{std::fopen(folder.c_str(), "r"), std::fclose}) sync(opened.get());
}
#endif

void write_and_sync(const std::filesystem::path& file, std::string_view text) {
    const File out = create(file);
    if (!out || std::fwrite(text.data(), 1, text.size(), out.get()) != text.size() || std::fflush(out.get()) != 0 ||
        !sync(out.get())) {
        throw std::system_error(errno, std::generic_category());
    }
}

}  // namespace

void write_durably(const std::filesystem::path& file, std::string_view text) {
    const std::filesystem::path folder = absolute(file).parent_path();
    create_directories(folder);
    // A name of its own, so that two copies of the game never write into each other's file.
    std::filesystem::path temporary = file;
    temporary += "." + std::to_string(std::random_device{}()) + ".tmp";
    try {
        write_and_sync(temporary, text);
        rename(temporary, file);
    } catch (const std::system_error&) {
        std::error_code ignored;
        remove(temporary, ignored);
        throw;
    }
    sync_folder(folder);
}

}  // namespace glimmerdeep
