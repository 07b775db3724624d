import io

import openpyxl


def workbook(formats=(), **sheets):
    """An xlsx file of these rows. `formats` gives cells of the first sheet a number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cell, code in dict(formats).items():
        book.worksheets[0][cell].number_format = code
    book.save(data := io.BytesIO())
    return data.getvalue()
