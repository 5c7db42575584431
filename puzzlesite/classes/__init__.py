"""A teacher's classes and their pupils, and which pupil has which card of a set."""
