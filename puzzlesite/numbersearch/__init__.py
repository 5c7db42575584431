"""The number search editor. A sheet lives whole in its address."""
