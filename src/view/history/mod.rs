//! The score book.
