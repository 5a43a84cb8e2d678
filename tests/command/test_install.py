"""The library as another CMake project finds it."""

import re
import subprocess

import pytest
from helpers import BUILD, ROOT, write

pytestmark = pytest.mark.unsanitized


def call(*command):
    return subprocess.check_output(command, text=True)


def write_project(how):
    """A project around the C++ example of the README."""
    write("main.cpp", re.search(r"```cpp\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1])
    write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(user CXX)\n"
        f"{how}\nadd_executable(user main.cpp)\ntarget_link_libraries(user clew::clew)\n",
    )


def test_find_package(tmp_path):
    call("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    assert call("prefix/bin/clew", "--version").startswith("clew ")
    write_project("find_package(clew 0.1 REQUIRED)")
    call("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    call("cmake", "--build", "build")
    assert call("build/user") == "RRDDLL\n"


def test_add_subdirectory_adds_only_the_library():
    write_project(f'add_subdirectory("{ROOT}" clew)')
    call("cmake", "-B", "build")
    assert "clew_cli" not in call("cmake", "--build", "build", "--target", "help")
    call("make", "-C", "build", "main.cpp.o")
