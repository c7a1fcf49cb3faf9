//! The cup's page.
