"""Books: tables from a spreadsheet, which a character looks things up in. docs/books.md describes them."""
