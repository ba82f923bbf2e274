#include "utf8.hpp"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

namespace glimmerdeep::loading {

bool is_utf8(std::string_view text) {
    rapidjson::MemoryStream stream(text.data(), text.size());
    for (unsigned letter = 0; stream.Tell() < text.size();) {
        if (!rapidjson::UTF8<>::Decode(stream, &letter)) return false;
    }
    return true;
}

}  // namespace glimmerdeep::loading
