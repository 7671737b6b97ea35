# CPack runs this on the staged files. Debian's policy wants a changelog, and wants it and the manual page compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/carom/changelog "carom (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Build of version ${CPACK_PACKAGE_VERSION}. The repository's history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${share}/doc/carom/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${share}/doc/carom/changelog ${share}/man/man1/carom.1 COMMAND_ERROR_IS_FATAL ANY)
