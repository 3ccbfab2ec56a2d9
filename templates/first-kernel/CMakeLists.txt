# To build and run add.cu: cmake -B build && cmake --build build && build/add
# CMake gets nvcc, the compiler and your GPU's architecture from cudawiz's exports.
cmake_minimum_required(VERSION 3.20)
project(first LANGUAGES CUDA)

add_executable(add add.cu)
