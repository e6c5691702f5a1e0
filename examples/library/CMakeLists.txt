cmake_minimum_required(VERSION 3.21)
project(render_deck CXX)

set(CARDLATHE_GIT "" CACHE STRING "A git URL to build Cardlathe from, rather than use an installed one")
if(CARDLATHE_GIT)
  include(FetchContent)
  FetchContent_Declare(cardlathe GIT_REPOSITORY ${CARDLATHE_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(cardlathe)
else()
  find_package(cardlathe 0.3 REQUIRED)
endif()

add_executable(render_deck render_deck.cpp)
target_link_libraries(render_deck PRIVATE cardlathe::cardlathe)
