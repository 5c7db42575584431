"""From a teacher's text or table to entries, and from an entry to its face. Any puzzle can use these."""
