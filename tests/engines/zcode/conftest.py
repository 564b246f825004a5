import sys

# voxam needs Python 3.12. There, a missing voxam is an error.
collect_ignore = ["test_engine.py", "test_surroundings.py"] if sys.version_info < (3, 12) else []
