"""A class list from a file."""

from generators.entries.class_lists import ClassList, class_list_in, read_class_list
from generators.refusal import Refusal
from themes.files import file_cells, file_text, is_table, require_small


def read_class_file(name: str, data: bytes, encoding: str = "") -> ClassList:
    notices: list[str] = []
    try:
        require_small(name, len(data))
        # Text is split by the rules for names, in which "Smith, Amy" is one cell even without quotes.
        if is_table(name, data) and not name.lower().endswith((".csv", ".tsv")):
            return class_list_in(file_cells(name, data, notices, encoding), notices)
        names = read_class_list(file_text(name, data, notices, encoding))
    except Refusal as refusal:
        raise Refusal("names_file", refusal.message) from refusal
    return names._replace(notices=(*notices, *names.notices))
