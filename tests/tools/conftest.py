from tests.tools.maker import learn
from tests.tools.small_firmware import flash, sources

__all__ = ["flash", "learn", "sources"]
