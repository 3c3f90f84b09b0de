std = "lua54"
max_line_length = 100
exclude_files = { "build/" }

-- Definitions for editors: the functions have no bodies.
files["scripts/types"] = { unused_args = false, ignore = { "211", "241", "631" } }
