"""The lectures' slides: Markdown that quotes the lessons, made into reveal.js pages."""
