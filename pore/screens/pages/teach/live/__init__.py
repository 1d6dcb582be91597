"""A live class on the projector, at the teacher's desk and on the pupils' phones.

It builds on the rest of /teach, and none of that imports it.
"""
