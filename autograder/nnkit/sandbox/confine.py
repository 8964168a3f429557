"""Linux confinement: Landlock for files, and an allow-list of system calls for the rest."""

import ctypes
import errno
import fcntl
import os
import sys
import termios
from collections.abc import Callable

import landlock
import pyseccomp

_ALLOWED = (
    *("read", "readv", "pread64", "write", "writev", "lseek", "close", "recvfrom", "sendto"),
    *("stat", "fstat", "lstat", "newfstatat", "statx", "getdents64", "getcwd", "readlink"),
    *("readlinkat", "mmap", "munmap", "mremap", "mprotect", "madvise", "brk", "futex", "rseq"),
    *("set_robust_list", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack"),
    *("clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage", "nanosleep"),
    *("clock_nanosleep", "restart_syscall", "pselect6", "select", "sched_yield", "getrandom"),
    *("sched_getaffinity", "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid"),
    *("getegid", "uname", "exit", "exit_group"),
)
# Where extension modules of the standard library find their own libraries.
_SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", f"{sys.base_prefix}/lib")
_CLONE_THREAD = 0x10000
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 22, 2


class _Filter(ctypes.Structure):
    _fields_ = [("instructions", ctypes.c_ushort), ("code", ctypes.c_char_p)]


def prepare(readable: list[str]) -> Callable[[], None]:
    """Close this process's view of the files, and return what confines each child further."""
    code = _compile_allow_list()  # once: it takes longer than grading a small exercise
    program = _Filter(len(code) // 8, code)
    libc = ctypes.CDLL(None, use_errno=True)

    ctypes.set_errno(0)  # the landlock package takes a leftover errno for its own
    rules = landlock.Ruleset()
    folders = filter(os.path.isdir, [*readable, *_SYSTEM_LIBRARIES])
    rules.allow(*folders, rules=landlock.FSAccess.READ_FILE | landlock.FSAccess.READ_DIR)
    rules.apply()

    def drop_rights() -> None:
        if libc.prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.byref(program)) != 0:
            raise OSError(ctypes.get_errno(), "seccomp")

    return drop_rights


def _compile_allow_list() -> bytes:
    calls = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EACCES))

    def allow_if(name: str, position: int, mask: int, value: int) -> None:
        calls.add_rule(
            pyseccomp.ALLOW, name, pyseccomp.Arg(position, pyseccomp.MASKED_EQ, mask, value)
        )

    for name in _ALLOWED:
        calls.add_rule(pyseccomp.ALLOW, name)
    # Before Linux 6.2, Landlock lets O_TRUNC through.
    allow_if("openat", 2, os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0)
    allow_if("open", 1, os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0)
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL):
        allow_if("fcntl", 1, 0xFFFFFFFF, command)
    allow_if("ioctl", 1, 0xFFFFFFFF, termios.FIOCLEX)
    # Threads, but no process. A filter cannot read clone3's flags; told ENOSYS, libc uses clone.
    allow_if("clone", 0, _CLONE_THREAD, _CLONE_THREAD)
    calls.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "clone3")
    reading, writing = os.pipe()  # the filter takes about a kilobyte, which a pipe holds
    with open(writing, "wb") as pipe:
        calls.export_bpf(pipe)
    with open(reading, "rb") as exported:
        return exported.read()
