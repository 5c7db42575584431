"""Word lists: the ready-made ones, teachers' files, and Get ideas."""
