cmake_minimum_required(VERSION 3.22)
project(Greeter LANGUAGES C CXX)

if(QUEUESCOPE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(QueueScope GIT_REPOSITORY ${QUEUESCOPE_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(QueueScope)
else()
    find_package(QueueScope REQUIRED)
endif()

add_executable(greeter greeter.cpp)
target_link_libraries(greeter PRIVATE QueueScope::Runtime)
