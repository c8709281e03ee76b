"""Joins the firmware's modules into one, which a board loads far sooner.

For each module MicroPython searches the flash, and then looks up each of the module's names among
all that it has seen, one by one. Linked, there is one file, and each name is looked up once.
"""

from lightsout_tools.linker.program import link
from lightsout_tools.linker.rewriting import LinkError

__all__ = ["LinkError", "link"]
