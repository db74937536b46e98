include(GNUInstallDirs)

install(TARGETS stormahead)
install(FILES stormahead.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.stormahead.Stormahead.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES stormahead.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../ui/resources/stormahead.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES stormahead.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Stormahead developers")
set(CPACK_PACKAGE_DESCRIPTION "Tune waves, weather and light in a live scene, and save the result as a preset.
Play it fullscreen, or export stills, video and the sea as code.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker's list does not have them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-wayland")
include(CPack)
