//! What a puzzle adds to a table.
