# Run by `cpack` on the staged files: Debian wants man pages compressed, and a copyright file in each package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/tools/usr/share)
file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${man_pages} COMMAND_ERROR_IS_FATAL ANY)

file(READ ${share}/doc/cardlathe/LICENSE copyright)
file(GLOB font_licences RELATIVE ${share}/doc/cardlathe ${share}/doc/cardlathe/fonts/*/LICENSE)
foreach(licence ${font_licences})
  file(READ ${share}/doc/cardlathe/${licence} text)
  string(APPEND copyright "\n==== ${licence}, for a font that is built in ====\n\n${text}")
endforeach()
file(WRITE ${share}/doc/cardlathe/copyright "${copyright}")
file(WRITE ${CPACK_TEMPORARY_DIRECTORY}/library/usr/share/doc/libcardlathe-dev/copyright "${copyright}")
