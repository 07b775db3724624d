"""An answer as something to send to someone: a page, or a workbook."""
