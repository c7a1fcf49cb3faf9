//! A table: its panels, its board and its buttons.
