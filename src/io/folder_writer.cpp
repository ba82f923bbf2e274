#include "glimmerdeep/io/folder_writer.hpp"

#include <cerrno>
#include <random>
#include <string>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace glimmerdeep {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr const char* temporary_extension = ".unsaved";

#ifdef _WIN32
File create(const std::filesystem::path& file) { return {_wfopen(file.c_str(), L"wb"), std::fclose}; }
bool lock(std::FILE* file) { return _locking(_fileno(file), _LK_LOCK, 1) == 0; }
bool sync(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void sync_folder(const std::filesystem::path& /*folder*/) {}
#else
File create(const std::filesystem::path& file) { return {std::fopen(file.c_str(), "wb"), std::fclose}; }
bool lock(std::FILE* file) { return flock(fileno(file), LOCK_EX) == 0; }
bool sync(std::FILE* file) {
#ifdef __APPLE__
    // There, fsync leaves the data in the drive's cache. Not every file system has this stronger one.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0;
}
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

FolderWriter::FolderWriter(std::filesystem::path folder) : folder_(std::move(folder)) {
    create_directories(folder_);
    lock_ = create(folder_ / ".lock");
    // A disk that has no locks must still save. Each file stays whole there too, as its temporary name is its own.
    if (!lock_ || !lock(lock_.get())) return;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == temporary_extension) remove(entry.path(), ignored);
    }
}

void FolderWriter::write(const std::filesystem::path& name, std::string_view text) const {
    std::filesystem::path temporary = folder_ / name;
    temporary += "." + std::to_string(std::random_device{}()) + temporary_extension;
    try {
        write_and_sync(temporary, text);
        rename(temporary, folder_ / name);
    } catch (const std::system_error&) {
        std::error_code ignored;
        remove(temporary, ignored);
        throw;
    }
    sync_folder(folder_);
}

}  // namespace glimmerdeep
