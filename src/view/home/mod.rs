//! Home, and what surrounds every page.
