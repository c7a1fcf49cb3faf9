//! A person's path.
