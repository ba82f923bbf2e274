#include "glimmerdeep/ui/pictures.hpp"

#include <limits>
#include <utility>

namespace glimmerdeep {
namespace {

constexpr int expectation_frames = 240;
constexpr std::size_t bytes_a_frame = 1 << 20;  // About a fifth of a frame's time.

}  // namespace

const Image& Picture::image() {
    idle_frames_ = 0;
    if (!image_) load(std::numeric_limits<std::size_t>::max());
    return *image_;
}

std::size_t Picture::load(std::size_t bytes) {
    if (!reader_) reader_.emplace(file_);
    const std::size_t taken = reader_->read(bytes);
    if (!reader_->is_done()) return taken;
    image_ = reader_->take();
    reader_.reset();
    damage_is_news_ = !image_ && !file_.empty();
    if (!image_) image_.emplace();
    return taken;
}

void Picture::expect() { idle_frames_ = -expectation_frames; }

Picture& Pictures::asset(std::string_view name) {
    if (const auto kept = by_name_.find(name); kept != by_name_.end()) return *kept->second;
    Picture& picture = in_file(finder_(std::string(name) + ".png").value_or(""));
    by_name_.emplace(name, &picture);
    return picture;
}

std::vector<std::filesystem::path> Pictures::end_frame() {
    std::vector<std::filesystem::path> damaged;
    std::vector<Picture*> idle;
    std::size_t loaded = 0;
    for (auto& [file, picture] : by_file_) {
        if (!picture.image_ && picture.idle_frames_ < 0 && loaded < bytes_a_frame) loaded += picture.load(bytes_a_frame - loaded);
        if (std::exchange(picture.damage_is_news_, false)) damaged.push_back(file);
        if (picture.image_ && picture.idle_frames_++ > 0) idle.push_back(&picture);
    }
    std::size_t taken = bytes();
    if (taken <= budget_) return damaged;
    std::ranges::sort(idle, std::greater{}, &Picture::idle_frames_);
    for (auto next = idle.begin(); next != idle.end() && taken > budget_; ++next) {
        taken -= (*next)->image_->bytes();
        (*next)->image_.reset();
    }
    return damaged;
}

std::size_t Pictures::bytes() const {
    std::size_t total = 0;
    for (const auto& [file, picture] : by_file_) total += picture.image_ ? picture.image_->bytes() : 0;
    return total;
}

void Pictures::forget() {
    by_name_.clear();
    by_file_.clear();
}

}  // namespace glimmerdeep
