"""Page layouts, and their two outputs. One layout feeds both PDF and SVG, so they cannot disagree."""

from generators.printing.bingo_card import BingoLook
from generators.printing.bingo_pages import bingo_document
from generators.printing.look import Look
from generators.printing.page import Document
from generators.printing.pdf import to_pdf
from generators.printing.svg import to_svg

__all__ = ["BingoLook", "Document", "Look", "bingo_document", "to_pdf", "to_svg"]
