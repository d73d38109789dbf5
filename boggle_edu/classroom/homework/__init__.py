"""Homework: writing an nbgrader course, grading it, and reporting on the class."""
