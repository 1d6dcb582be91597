"""A teacher's tools: the presenter's place, the lab, pupils' tasks, own files and handouts."""
