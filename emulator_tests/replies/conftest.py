import pytest

from replies.guard import KernelGuard
from support.running_program import with_printer
from talkback.build import BUILDS


@pytest.fixture(params=BUILDS)
def stage(request, images):
    """Each disc, booted. Whatever the test does, the kernel must keep to its memory and to NMOS opcodes."""
    with with_printer(images, request.param) as stage:
        guard = KernelGuard(stage)
        yield stage
        assert not guard.stray_writes()
        assert not guard.undocumented_opcodes()
