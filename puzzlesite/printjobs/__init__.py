"""Large PDFs, built once by a worker or in place."""
