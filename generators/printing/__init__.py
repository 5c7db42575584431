"""Page layouts, and their two outputs. One layout feeds both PDF and SVG, so they cannot disagree."""

from generators.printing.bingo_card import BingoLook
from generators.printing.bingo_pages import bingo_document
from generators.printing.look import Look
from generators.printing.page import Document
from generators.printing.pdf import to_pdf
from generators.printing.print_check import PrintCheck, print_check
from generators.printing.search_pages import SearchLook, search_document, search_text
from generators.printing.svg import to_svg

__all__ = [
    "BingoLook",
    "Document",
    "Look",
    "PrintCheck",
    "SearchLook",
    "bingo_document",
    "print_check",
    "search_document",
    "search_text",
    "to_pdf",
    "to_svg",
]
