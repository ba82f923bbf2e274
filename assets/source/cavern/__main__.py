"""Renders the cavern's art."""
from . import chest

chest.save()
