//! The fight's stage.
