from ..class_opening import OpenClass, open_button, open_class

__all__ = ["OpenClass", "open_button", "open_class"]
