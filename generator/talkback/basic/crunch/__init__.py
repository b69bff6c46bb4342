"""The steps that make a program smaller, a module for each."""
