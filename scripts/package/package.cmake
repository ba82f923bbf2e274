# `cpack` in the build folder makes a .deb and a .tar.gz. The game finds share/glimmerdeep from its own place.
install(TARGETS glimmerdeep DESTINATION bin)
install(DIRECTORY data assets DESTINATION share/glimmerdeep PATTERN source EXCLUDE)
install(FILES README.md LICENSE scripts/package/NOTICES DESTINATION share/doc/glimmerdeep)
install(FILES LICENSE DESTINATION share/doc/glimmerdeep RENAME copyright)  # Where Debian looks for it.
install(DIRECTORY docs DESTINATION share/doc/glimmerdeep)
foreach(library libcli11-dev nlohmann-json3-dev rapidjson-dev)  # Header-only, so part of the program.
    install(FILES /usr/share/doc/${library}/copyright DESTINATION share/doc/glimmerdeep RENAME ${library}.copyright OPTIONAL)
endforeach()

# Debian wants these two packed by gzip -9n. The man page is the program's own help.
if(UNIX)
    install(CODE "
        execute_process(COMMAND \"$<TARGET_FILE:glimmerdeep>\" --man COMMAND gzip -9n
                        OUTPUT_FILE \"${PROJECT_BINARY_DIR}/glimmerdeep.6.gz\" COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND gzip -9nc \"${PROJECT_SOURCE_DIR}/docs/changelog.md\"
                        OUTPUT_FILE \"${PROJECT_BINARY_DIR}/changelog.gz\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${PROJECT_BINARY_DIR}/glimmerdeep.6.gz DESTINATION share/man/man6)
    install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION share/doc/glimmerdeep)
endif()

install(FILES scripts/package/glimmerdeep.desktop DESTINATION share/applications)
install(FILES assets/ui/window_icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME glimmerdeep.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Glimmerdeep authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based JRPG, with the tools to design its monsters")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Three heroes go below their town to cut it a new crystal. Every monster's mind
is a JSON file, which the program can check, explain, simulate and balance.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-unifont)
include(CPack)
