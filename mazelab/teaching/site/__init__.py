"""The course as a web site, with slides."""
