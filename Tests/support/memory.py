import resource
import sys


def cap_memory():
    """Leaves a child process 1 GiB, as its `preexec_fn`. Only Linux enforces the limit."""
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
