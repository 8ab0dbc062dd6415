"""Worksheets, as PDFs with an answer key."""
