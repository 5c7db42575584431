"""A document as PDF or as SVG."""
