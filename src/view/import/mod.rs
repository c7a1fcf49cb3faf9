//! What a backup would change.
