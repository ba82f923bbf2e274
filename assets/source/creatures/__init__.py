"""The monsters of the Moth Glade, the Prism Gallery and the Drowned Deep, built with the tools of `monsters`."""
