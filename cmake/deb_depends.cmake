# Run by `cpack`: the dependencies that dpkg-shlibdeps cannot see.
cmake_policy(VERSION 3.21)

# The packages that hold the files with these names, as a Depends line.
function(packages_holding result)
  list(TRANSFORM ARGN REPLACE "^.*/" "*/${CPACK_CARDLATHE_ARCHITECTURE}/")
  execute_process(COMMAND dpkg-query --search ${ARGN} OUTPUT_VARIABLE found COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ":[^\n]*\n" ";" packages "${found}")
  list(REMOVE_ITEM packages "")
  list(REMOVE_DUPLICATES packages)
  list(SORT packages)
  list(JOIN packages ", " line)
  set(${result} ${line} PARENT_SCOPE)
endfunction()

function(real_paths result)
  set(paths "")
  foreach(link ${ARGN})
    file(REAL_PATH ${link} path)
    list(APPEND paths ${path})
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()

# The tools load with dlopen whichever of the library's dependencies they do not link.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${CPACK_CARDLATHE_TOOLS} RESOLVED_DEPENDENCIES_VAR linked)
real_paths(linked ${linked})
real_paths(loaded ${CPACK_CARDLATHE_LINKED} ${CPACK_CARDLATHE_ON_DEMAND})
list(REMOVE_ITEM loaded ${linked})
list(FILTER loaded INCLUDE REGEX "\\.so\\.")
packages_holding(CPACK_DEBIAN_TOOLS_PACKAGE_DEPENDS ${loaded})

packages_holding(development ${CPACK_CARDLATHE_LINKED})
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "cardlathe (= ${CPACK_PACKAGE_VERSION}), libfmt-dev, ${development}")
